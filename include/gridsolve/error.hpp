#pragma once

#include <stdexcept>

namespace gridsolve {

/// Bad input, options that exclude each other, or a limit passed. The message is one line.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Valid input that has no answer: no route, an impossible position, an unbounded disc.
class NoAnswer : public Error {
 public:
  using Error::Error;
};

}  // namespace gridsolve
