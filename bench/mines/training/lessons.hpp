#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <string>
#include <vector>

#include "gridsolve/error.hpp"
#include "mines/policy/evaluation/network.hpp"

// What self-play records and the fit reads. The files are scratch data in the machine's byte order.
namespace gridsolve::mines::policy::training {

inline constexpr int most_guesses = 4;
/// The layouts that each lesson's guesses are played out on.
inline constexpr int layouts_per_lesson = 4;

/// A situation's features in fixed point, or its exact value.
struct Snapshot {
  static constexpr float one = 4096;

  float survival = 1;
  std::int16_t exact = 1;
  std::array<std::int16_t, feature_count> values{};

  static Snapshot of(const Features& features) {
    Snapshot snapshot{features.survival, 0};
    for (int index = 0; index < feature_count; ++index) {
      const float scaled = std::clamp(features.values[index] * one, -8 * one, 8 * one - 1);
      snapshot.values[index] = static_cast<std::int16_t>(std::lrint(scaled));
    }
    return snapshot;
  }

  [[nodiscard]] Features features() const {
    Features features;
    features.survival = survival;
    for (int index = 0; index < feature_count; ++index)
      features.values[index] = values[index] / one;
    return features;
  }
};

/// A number that a guess might show.
struct Branch {
  float chance;
  std::uint8_t guess;
  std::uint8_t snapshot;
};

/// A branch that had safe cells, played out on one layout until the next guess.
struct Trial {
  std::uint8_t branch;
  std::uint8_t snapshot;
};

/// A position that needs a guess, which is snapshot 0, and what its best guesses lead to.
struct Lesson {
  /// Its value, if an endgame search found it. It then has no branches.
  float exact_value = -1;
  std::vector<Snapshot> snapshots;
  std::vector<Branch> branches;
  std::vector<Trial> trials;
};

template <class Plain>
void write_plain(std::ostream& file, const Plain* values, std::size_t count = 1) {
  file.write(reinterpret_cast<const char*>(values), count * sizeof(Plain));
}

template <class Plain>
bool read_plain(std::istream& file, Plain* values, std::size_t count = 1) {
  return !file.read(reinterpret_cast<char*>(values), count * sizeof(Plain)).fail();
}

inline void write_lesson(std::ostream& file, const Lesson& lesson) {
  const auto write_list = [&](const auto& list) {
    const auto size = static_cast<std::uint8_t>(list.size());
    write_plain(file, &size);
    write_plain(file, list.data(), size);
  };
  write_plain(file, &lesson.exact_value);
  write_list(lesson.snapshots);
  write_list(lesson.branches);
  write_list(lesson.trials);
}

inline bool read_lesson(std::istream& file, Lesson& lesson) {
  const auto read_list = [&](auto& list) {
    std::uint8_t size = 0;
    read_plain(file, &size);
    list.resize(size);
    return read_plain(file, list.data(), size);
  };
  return read_plain(file, &lesson.exact_value) && read_list(lesson.snapshots) &&
         read_list(lesson.branches) && read_list(lesson.trials);
}

/// The weights in a file that the fit wrote; "built-in" and "zero" name no file.
inline Weights load_weights(const std::string& name) {
  if (name == "built-in") return fitted_weights;
  Weights weights{};
  std::ifstream file(name, std::ios::binary);
  if (name != "zero" && !read_plain(file, &weights)) throw Error("cannot read weights " + name);
  return weights;
}

}  // namespace gridsolve::mines::policy::training
