#include "distance/pass/pass.hpp"

#include <algorithm>
#include <limits>

namespace gridsolve::distance {
namespace {

/// After each failure the wait for the next attempt doubles, up to this many lines or strips.
constexpr int longest_wait = 8;

}  // namespace

Pass::Pass(int count, double weight, bool narrow, bool in_strips)
    : turned_pitch_((count / line_slack + 1) * std::ptrdiff_t{line_slack} + strip_lines) {
  const std::size_t lines = in_strips ? strip_lines : 1;
  const std::size_t margin = (nearby_steps + 1) * lines;
  const std::size_t copied = count * lines + 2 * margin + line_slack;
  copy_ = {copied, narrow ? sizeof(std::uint16_t) : sizeof(double)};
  scratch_ = {count * lines, narrow ? sizeof(std::int32_t) : sizeof(double)};
  anchors_ = {static_cast<std::size_t>(count / sites_per_anchor), sizeof(int)};
  step_lengths_ = {nearby_steps, sizeof(double)};
  view_ = {count, weight, nullptr, scratch_.data(), anchors_.data<int>(), step_lengths_.data()};
  if (in_strips) turned_ = {lines * turned_pitch_, narrow};

  // No site lies beyond the line, so the margins, and steps as long as the line, are infinite.
  const auto prepare = [&](auto infinite) {
    using Lane = decltype(infinite);
    Lane* first = std::fill_n(copy_.data<Lane>(), nearby_steps * lines, infinite);
    std::fill_n(first + count * lines, margin + line_slack, infinite);
    view_.copy = first;
    for (int steps = 0; steps <= nearby_steps + 1; ++steps) {
      const double length = steps < count ? weight * (steps * steps) : infinite;
      step_lengths_.data<Lane>()[steps] = static_cast<Lane>(std::min<double>(length, infinite));
    }
  };
  narrow ? prepare(std::uint16_t{UINT16_MAX}) : prepare(std::numeric_limits<double>::infinity());
}

template <class Attempt>
bool Pass::succeeds(const Attempt& attempt) {
  if (wait_ > 0) {
    --wait_;
    return false;
  }
  const bool done = attempt();
  wait_ = last_wait_ = done ? 0 : std::min(2 * last_wait_ + 1, longest_wait);
  return done;
}

void Pass::along(Lengths in, Lengths out) {
  if (succeeds([&] { return GRIDSOLVE_KERNEL(try_nearby)(view_, in, out); })) return;
  GRIDSOLVE_KERNEL(lower_envelope)(view_, in, out, nullptr);
}

void Pass::along_with_winners(Lengths in, Lengths out, std::int32_t* winners) const {
  GRIDSOLVE_KERNEL(lower_envelope)(view_, in, out, winners);
}

void Pass::across(const Strip& strip) {
  if (succeeds([&] { return GRIDSOLVE_KERNEL(try_nearby_in_strip)(view_, strip); })) return;
  const auto transpose = GRIDSOLVE_KERNEL(transpose);
  transpose(strip.values, strip.pitch, view_.count, strip.lines, turned_, turned_pitch_);
  for (int line = 0; line < strip.lines; ++line) {
    const Lengths values = turned_.from(line * turned_pitch_);
    GRIDSOLVE_KERNEL(lower_envelope)(view_, values, values, nullptr);
  }
  transpose(turned_, turned_pitch_, strip.lines, view_.count, strip.values, strip.pitch);
}

}  // namespace gridsolve::distance
