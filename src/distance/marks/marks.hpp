#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>
#include <vector>

#include "distance/marks/view.hpp"
#include "distance/stack.hpp"
#include "gridsolve/execution.hpp"

namespace gridsolve::distance {

/// How rows of bits become the rows of a lattice.
struct Widening {
  /// A marked column lies at both ends of each row.
  bool marked_ends = false;
  /// Each bit marks the sites on both its sides, as a cell does its corners.
  bool spread = false;

  [[nodiscard]] int added_columns() const { return spread ? 1 : marked_ends ? 2 : 0; }
};

/// The obstacles of a lattice, indexed so that a column's nearest one takes constant time to find.
/// Memory: 1.5 bits a site.
class Marks {
 public:
  /// Writes one line of `count` layers, from `first` on, with 1 where a site is free. One more row
  /// is scratch.
  using RowSource =
      std::function<void(int first, int count, int line, std::uint64_t* rows, std::size_t stride)>;

  /// `size` counts the columns of the source, before the widening.
  Marks(Stack size, Widening widening, const RowSource& source, const Execution& execution);

  [[nodiscard]] const MarksView& view() const { return view_; }

  /// Whether no site is marked.
  [[nodiscard]] bool is_empty() const;

 private:
  struct Release {
    void operator()(void* memory) const { std::free(memory); }
  };

  void allocate(unsigned threads);
  void fill_band(int band, Stack size, Widening widening, const RowSource& source,
                 std::uint64_t* scratch) const;
  void find_leaps();

  std::unique_ptr<void, Release> storage_;
  std::vector<Leap> leaps_;
  MarksView view_;
};

/// `count` columns from `first` on, as marks of their own.
[[nodiscard]] inline MarksView columns_of(MarksView marks, int first, int count) {
  marks.columns = marks.pitch = count;
  marks.words += first;
  marks.above += first;
  marks.below += first;
  return marks;
}

[[nodiscard]] inline bool is_marked(const MarksView& marks, Site site) {
  const auto row = static_cast<unsigned>(site.row);
  return row < static_cast<unsigned>(marks.rows) &&
         static_cast<unsigned>(site.column) < static_cast<unsigned>(marks.columns) &&
         ((marks.words[row / band_rows * marks.stride + site.column] >> (row % band_rows)) & 1) !=
             0;
}

}  // namespace gridsolve::distance
