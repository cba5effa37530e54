#pragma once

#include <string>

namespace gridsolve::platform {

/// A library that is loaded while the program runs, and then stays. Failures throw
/// `std::runtime_error` with the system's words.
class SharedLibrary {
 public:
  /// Looks for the file `name` where the system keeps libraries, and then in `folder`.
  SharedLibrary(const std::string& name, const std::string& folder);

  [[nodiscard]] void* function(const char* name) const;

 private:
  void* handle_;
};

}  // namespace gridsolve::platform
