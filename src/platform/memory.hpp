#pragma once

#include <cstddef>
#include <span>

namespace gridsolve::platform {

inline constexpr std::size_t huge_page_bytes = std::size_t{1} << 21;

/// Asks for huge pages under `memory`. Returns the whole pages that it asked for, which are none
/// where the memory is small or the system has no such request.
std::span<char> ask_for_huge_pages(void* memory, std::size_t bytes);

/// The bytes of memory that this machine has, or that a process can address if that is less.
[[nodiscard]] std::size_t machine_memory();

}  // namespace gridsolve::platform
