#include "cli/contest/grid_problem.hpp"

#include <charconv>

#include "io/text/lines.hpp"

namespace gridsolve::cli {

std::vector<std::string_view> answer_words(std::string_view answer) {
  std::vector<std::string_view> words;
  io::Lines lines(answer);
  while (auto line = lines.next_filled()) {
    while (!line->text.empty()) words.push_back(io::take_word(line->text));
  }
  return words;
}

std::optional<std::int64_t> whole_integer(std::string_view word) {
  std::int64_t value = 0;
  const char* const begin = word.data();
  const auto [end, error] = std::from_chars(begin, begin + word.size(), value);
  if (error != std::errc{} || end != begin + word.size()) return std::nullopt;
  return value;
}

}  // namespace gridsolve::cli
