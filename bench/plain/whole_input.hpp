#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <memory>

/// Standard input, which must be a file, taken in one read.
class WholeInput {
 public:
  WholeInput() {
    struct stat status{};
    if (fstat(fileno(stdin), &status) != 0 || status.st_size == 0) {
      std::fputs("redirect standard input from a file\n", stderr);
      std::exit(EXIT_FAILURE);
    }
    text_.reset(new char[status.st_size + 1]);
    text_[std::fread(text_.get(), 1, status.st_size, stdin)] = '\0';
    at_ = text_.get();
  }

  std::int64_t integer() {
    const char* at = skip_space();
    const bool negative = *at == '-';
    if (negative) ++at;
    std::uint64_t value = 0;
    while (*at >= '0') value = value * 10 + (*at++ - '0');
    at_ = at;
    return static_cast<std::int64_t>(negative ? 0 - value : value);
  }

  const char* word(std::size_t length) {
    const char* const start = skip_space();
    at_ = start + length;
    return start;
  }

 private:
  [[nodiscard]] const char* skip_space() const {
    const char* at = at_;
    while (*at <= ' ') ++at;
    return at;
  }

  std::unique_ptr<char[]> text_;
  const char* at_ = nullptr;
};
