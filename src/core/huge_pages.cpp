#include "core/huge_pages.hpp"

#include "core/parallel.hpp"
#include "platform/memory.hpp"

namespace gridsolve {

void claim_huge_pages(void* memory, std::size_t bytes, unsigned threads) {
  const std::span<char> pages = platform::ask_for_huge_pages(memory, bytes);
  if (pages.empty() || worker_count(threads) == 1) return;
  // Threads that meet on a fresh page each clear a copy of it, so the pages are shared out first.
  parallel_for(pages.size() / platform::huge_page_bytes, {threads},
               [&](std::size_t page, unsigned) { pages[page * platform::huge_page_bytes] = 0; });
}

}  // namespace gridsolve
