#include "platform/memory.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>

#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#endif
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
#ifdef _WIN32
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof(status);
  GlobalMemoryStatusEx(&status);
  const std::uint64_t bytes = status.ullTotalPhys;
#else
  const std::int64_t bytes = std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
#endif
  return static_cast<std::size_t>(std::min<std::uint64_t>(bytes, PTRDIFF_MAX));
}

}  // namespace gridsolve::platform
