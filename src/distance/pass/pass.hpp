#pragma once

#include <cstdint>

#include "distance/pass/buffer.hpp"
#include "distance/pass/kernels.hpp"

namespace gridsolve::distance {

/// The step that adds an axis to squared distances: out[i] is the least of in[j] + weight (i - j)².
///
/// Where the results are small, it is fastest to try the nearby j. Otherwise it finds the lower
/// envelope of the parabolas. A line is likely to suit the method that suited the one before.
class Pass {
 public:
  /// For lines of `count` sites, which come one at a time unless `in_strips`.
  Pass(int count, double weight, bool narrow, bool in_strips = false);

  /// Both sides need `line_slack`, and may be the same.
  void along(Lengths in, Lengths out);
  /// As `along`, and names the leftmost j of each result.
  void along_with_winners(Lengths in, Lengths out, std::int32_t* winners) const;
  /// Works in place. The memory must hold a whole strip, and a multiple of 4 sites along each line.
  void across(const Strip& strip);

  /// Forgets the earlier lines. On steps that are not whole the two methods can differ in the last
  /// bit, so work that threads share out starts with this.
  void restart() { wait_ = last_wait_ = 0; }

 private:
  /// Runs `attempt`, unless attempts have failed of late.
  template <class Attempt>
  bool succeeds(const Attempt& attempt);

  Buffer copy_;
  Buffer scratch_;
  Buffer anchors_;
  Buffer step_lengths_;
  PassView view_;
  /// A strip's lines, one after the other.
  std::ptrdiff_t turned_pitch_;
  OwnLengths turned_;
  int wait_ = 0;
  int last_wait_ = 0;
};

}  // namespace gridsolve::distance
