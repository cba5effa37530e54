#include "platform/shared_library.hpp"

#include <dlfcn.h>

#include <stdexcept>

namespace gridsolve::platform {
namespace {

void* require_loaded(void* address) {
  if (address != nullptr) return address;
  const char* const cause = dlerror();
  throw std::runtime_error(cause != nullptr ? cause : "it is incomplete");
}

}  // namespace

SharedLibrary::SharedLibrary(const std::string& name, const std::string& folder)
    : handle_(dlopen(name.c_str(), RTLD_LAZY)) {
  if (handle_ == nullptr)
    handle_ = require_loaded(dlopen((folder + '/' + name).c_str(), RTLD_LAZY));
}

void* SharedLibrary::function(const char* name) const {
  return require_loaded(dlsym(handle_, name));
}

}  // namespace gridsolve::platform
