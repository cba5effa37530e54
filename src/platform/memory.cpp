#include "platform/memory.hpp"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gridsolve::platform {

std::span<char> ask_for_huge_pages([[maybe_unused]] void* memory,
                                   [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  if (bytes >= 2 * huge_page_bytes) {
    std::align(huge_page_bytes, huge_page_bytes, memory, bytes);
    bytes -= bytes % huge_page_bytes;
    madvise(memory, bytes, MADV_HUGEPAGE);
    return {static_cast<char*>(memory), bytes};
  }
#endif
  return {};
}

}  // namespace gridsolve::platform
