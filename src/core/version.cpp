#include "gridsolve/execution.hpp"

namespace gridsolve {

std::string_view version() {
  return GRIDSOLVE_VERSION;
}

}  // namespace gridsolve
