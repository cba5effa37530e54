#include "distance/marks/marks.hpp"

#include <algorithm>
#include <new>
#include <numeric>
#include <vector>

#include "core/bit_mask_words.hpp"
#include "core/huge_pages.hpp"
#include "distance/marks/kernels.hpp"
#include "distance/tasks.hpp"

namespace gridsolve::distance {
namespace {

constexpr int vector_words = 16;
constexpr std::size_t vector_bytes = vector_words * sizeof(std::uint32_t);
constexpr double turning_share = 0.9;

bool block_has_mark(const MarksView& marks, int block) {
  const int first = block * block_columns;
  const int count = std::min(block_columns, marks.columns - first);
  for (int band = 0; band < marks.bands; ++band) {
    const std::uint32_t* words = marks.words + band * marks.stride + first;
    if (std::accumulate(words, words + count, 0U, std::bit_or()) != 0) return true;
  }
  return false;
}

}  // namespace

Marks::Marks(Stack size, Widening widening, const RowSource& source, const Execution& execution) {
  const int rows = view_.rows = size.layers;
  view_.pitch = size.columns + widening.added_columns();
  if (size.lines > 1) view_.pitch = (view_.pitch + vector_words - 1) & -vector_words;
  if (std::int64_t{view_.pitch} * size.lines > INT32_MAX - 2 * block_columns)
    throw std::bad_alloc();
  view_.columns = view_.pitch * size.lines;
  view_.bands = (rows + band_rows - 1) / band_rows;
  allocate(execution.threads);

  const std::size_t scratch_words =
      (std::min(rows, band_rows) + 1) * words_for<std::size_t>(size.columns) + vector_words;
  const Execution turning = execution_step(execution, 0, turning_share);
  Tasks(view_.bands, std::int64_t{band_rows} * std::max(view_.columns, word_bits), turning)
      .run([&](std::int64_t begin, std::int64_t end, unsigned) {
        std::vector<std::uint64_t> scratch(scratch_words);
        for (auto band = static_cast<int>(begin); band < end; ++band) {
          fill_band(band, size, widening, source, scratch.data());
        }
      });
  if (!size.is_volume && view_.columns / 2 > std::max(rows, block_columns)) find_leaps();
  if (view_.bands <= group_bands) return;

  // A task walks down all the rows, so it is wide enough to use whole pages of each.
  constexpr int strip = 1024;
  const Execution indexing = execution_step(execution, turning_share, 1);
  Tasks((view_.columns + strip - 1) / strip, std::int64_t{strip} * view_.bands * group_bands,
        indexing)
      .run([&](std::int64_t begin, std::int64_t end, unsigned) {
        const auto last = static_cast<int>(std::min<std::int64_t>(end * strip, view_.columns));
        GRIDSOLVE_KERNEL(find_marks_beyond_groups)(view_, static_cast<int>(begin * strip), last);
      });
}

bool Marks::is_empty() const {
  return std::all_of(view_.words, view_.words + view_.bands * view_.stride, std::logical_not());
}

void Marks::allocate(unsigned threads) {
  view_.stride = view_.columns + std::min(view_.columns, band_gap);
  if (view_.columns > vector_words)
    view_.stride = (view_.stride + vector_words - 1) & -vector_words;
  const std::int64_t words = std::int64_t{view_.bands} * view_.stride;
  const std::int64_t table = std::int64_t{(view_.bands - 1) / group_bands} * view_.stride;
  const std::uint64_t needed = (words + 2 * table + 3 * overread_words) * sizeof(std::uint32_t);
  if (needed > PTRDIFF_MAX) throw std::bad_alloc();
  std::size_t bytes = static_cast<std::size_t>(needed) + vector_bytes;
  // Left untouched here, so that the threads that fill the pages also pay for them.
  storage_.reset(std::malloc(bytes));
  void* memory = storage_.get();
  if (memory == nullptr) throw std::bad_alloc();
  claim_huge_pages(memory, bytes, threads);
  std::align(vector_bytes, static_cast<std::size_t>(needed), memory, bytes);
  view_.words = std::fill_n(static_cast<std::uint32_t*>(memory), overread_words, 0);
  view_.above =
      reinterpret_cast<std::int32_t*>(std::fill_n(view_.words + words, overread_words, 0));
  view_.below = view_.above + table;
  // Lanes past the last column read what lies between the tables' rows.
  for (std::int64_t first = 0; first < 2 * table; first += view_.stride) {
    std::fill(view_.above + first + view_.columns, view_.above + first + view_.stride, 0);
  }
  std::fill_n(view_.below + table, overread_words, 0);
}

void Marks::fill_band(int band, Stack size, Widening widening, const RowSource& source,
                      std::uint64_t* scratch) const {
  const int rows = std::min(band_rows, view_.rows - band * band_rows);
  const auto stride = words_for<std::size_t>(size.columns);
  const int columns = size.columns + widening.added_columns();
  const bool widened = columns > size.columns;
  std::uint32_t* words = view_.words + band * view_.stride;
  std::fill(words + view_.columns, words + view_.stride, 0);
  for (int line = 0; line < size.lines; ++line, words += view_.pitch) {
    source(band * band_rows, rows, line, scratch, stride);
    GRIDSOLVE_KERNEL(turn_band)(scratch, stride, rows, size.columns, words + (widened ? 1 : 0));
    const std::uint32_t end = widening.marked_ends ? UINT32_MAX >> (band_rows - rows) : 0;
    if (widened) words[0] = end;
    if (widening.spread) {
      for (int column = 0; column < size.columns; ++column) words[column] |= words[column + 1];
      words[size.columns] |= end;
    } else if (widened) {
      words[columns - 1] = end;
    }
    std::fill(words + columns, words + view_.pitch, 0);
  }
}

// A disc that is much wider than the lattice is tall spans mostly columns with no mark at all.
void Marks::find_leaps() {
  const int blocks = (view_.columns + block_columns - 1) / block_columns;
  leaps_.resize(blocks + 1);
  for (int block = 0; block < blocks; ++block) {
    leaps_[block + 1].left =
        block_has_mark(view_, block) ? (block + 1) * block_columns : leaps_[block].left;
  }
  leaps_[blocks].right = view_.columns;
  for (int block = blocks - 1; block >= 0; --block) {
    const bool has_mark = leaps_[block + 1].left != leaps_[block].left;
    leaps_[block].right = has_mark ? block * block_columns : leaps_[block + 1].right;
  }
  view_.leaps = leaps_.data();
}

}  // namespace gridsolve::distance
