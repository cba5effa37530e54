#include "circle/huge_pages.hpp"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "core/parallel.hpp"

namespace gridsolve::circle {

void claim_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes,
                      [[maybe_unused]] unsigned threads) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t huge_page = std::size_t{1} << 21;
  if (bytes < 2 * huge_page) return;
  std::align(huge_page, huge_page, memory, bytes);
  const std::size_t pages = bytes / huge_page;
  madvise(memory, pages * huge_page, MADV_HUGEPAGE);
  if (worker_count(threads) == 1) return;
  // Threads that meet on a fresh page each clear a copy of it, so the pages are shared out first.
  parallel_for(pages, {threads}, [&](std::size_t page, unsigned) {
    static_cast<char*>(memory)[page * huge_page] = 0;
  });
#endif
}

}  // namespace gridsolve::circle
