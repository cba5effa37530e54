#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridsolve/error.hpp"

namespace gridsolve::io {

/// The option that settles a doubt.
struct Remedy {
  /// When to use it, such as "if it is data". May be empty.
  std::string when = {};
  /// As the command spells it, without the dashes. Empty where no option helps.
  std::string option = {};
  /// Empty for a flag, or where the user must choose.
  std::string value = {};
};

/// What a reader wants the user to know. The command, Python and the page each word it their way.
struct Doubt {
  /// A short fixed name, such as "clock".
  std::string_view kind;
  /// What was found and what was done about it. It names no option.
  std::string text;
  Remedy remedy = {};
  /// The place: a line of a text, from 1, or 0 for the whole input.
  std::size_t line = 0;
  /// A note tells of something certain. A warning says that the answer may not be the one meant.
  bool is_note = false;
};

/// A doubt with no likely side, so that reading stops until an option settles it.
class Refusal : public Error {
 public:
  explicit Refusal(Doubt cause) : Error(cause.text), doubt(std::move(cause)) {}

  Doubt doubt;
};

/// The doubts about one input, in the order in which they arose.
class Doubts {
 public:
  void add(Doubt doubt) { list_.push_back(std::move(doubt)); }
  void warn(std::string_view kind, std::string text, Remedy remedy = {}, std::size_t line = 0) {
    add({kind, std::move(text), std::move(remedy), line});
  }
  void note(std::string_view kind, std::string text, Remedy remedy = {}, std::size_t line = 0) {
    add({kind, std::move(text), std::move(remedy), line, true});
  }
  void drop(std::string_view kind) {
    std::erase_if(list_, [&](const Doubt& doubt) { return doubt.kind == kind; });
  }

  [[nodiscard]] bool has(std::string_view kind) const {
    return std::any_of(begin(), end(), [&](const Doubt& doubt) { return doubt.kind == kind; });
  }
  [[nodiscard]] std::vector<Doubt>::const_iterator begin() const { return list_.begin(); }
  [[nodiscard]] std::vector<Doubt>::const_iterator end() const { return list_.end(); }
  [[nodiscard]] std::size_t size() const { return list_.size(); }
  [[nodiscard]] bool empty() const { return list_.empty(); }

 private:
  std::vector<Doubt> list_;
};

}  // namespace gridsolve::io
