#include "platform/memory.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdint>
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

std::size_t machine_memory() {
  const std::int64_t bytes = std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
  return static_cast<std::size_t>(std::min<std::uint64_t>(bytes, PTRDIFF_MAX));
}

}  // namespace gridsolve::platform
