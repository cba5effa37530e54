#pragma once

#include <cstddef>

namespace gridsolve {

/// Readies memory that is about to be written in full, and may overwrite any of it. Faults on small
/// pages cost more than the work that fills them, so this asks for huge ones where there are any.
void claim_huge_pages(void* memory, std::size_t bytes, unsigned threads);

}  // namespace gridsolve
