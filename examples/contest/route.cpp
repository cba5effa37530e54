// The route of right and down steps with the largest sum, in O(rows x columns).
//
// A route enters a cell from above or from the left, and whatever comes later, it is best to have
// come by the larger sum. So one pass finds the best sum up to every cell, and remembers the step.

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <limits>
#include <string>
#include <utility>
#include <vector>

// Reading is most of the work, and scanf would make it several times slower.
class Reader {
 public:
  long long integer() {
    char character = next();
    while (character != '\0' && character < '-') character = next();
    const bool is_negative = character == '-';
    if (is_negative) character = next();
    unsigned long long size = 0;
    for (; character >= '0'; character = next()) size = size * 10 + (character - '0');
    return static_cast<long long>(is_negative ? 0 - size : size);
  }

 private:
  char next() {
    if (used_ == filled_) {
      filled_ = std::fread(buffer_.data(), 1, buffer_.size(), stdin);
      used_ = 0;
      if (filled_ == 0) return '\0';
    }
    return buffer_[used_++];
  }

  std::vector<char> buffer_ = std::vector<char>(1 << 16);
  std::size_t used_ = 0;
  std::size_t filled_ = 0;
};

int main() {
  Reader reader;
  const long long rows = reader.integer();
  const long long columns = reader.integer();

  // Sums may be negative, so the outside must be worse than any of them.
  constexpr long long outside = std::numeric_limits<long long>::min();
  // The best sum up to each cell of the row above, and then of this row as it is read.
  std::vector<long long> best(columns, outside);
  best[0] = 0;
  std::vector<char> from_left(rows * columns);
  for (long long row = 0; row < rows; ++row) {
    long long left = outside;
    for (long long column = 0; column < columns; ++column) {
      const long long above = best[column];
      from_left[row * columns + column] = left > above ? 1 : 0;  // A tie comes from above.
      left = best[column] = std::max(left, above) + reader.integer();
    }
  }

  // Walk back from the end.
  std::vector<std::pair<long long, long long>> route(rows + columns - 1);
  long long row = rows - 1;
  long long column = columns - 1;
  while (row + column > 0) {
    route[row + column] = {row, column};
    --(column > 0 && from_left[row * columns + column] != 0 ? column : row);
  }

  std::string text;
  for (const auto& cell : route) {
    text += std::to_string(cell.first) + ',' + std::to_string(cell.second) + ' ';
  }
  text.back() = '\n';
  std::fputs(text.c_str(), stdout);
}
