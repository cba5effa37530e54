#include <utility>

#include "route/ctc/kernels.hpp"
#include "route/kernels/lanes.hpp"

namespace gridsolve::route::GRIDSOLVE_TARGET {
namespace {

constexpr int block_vectors = block_ticks / lanes;

/// Plain loads beat the gather instruction on most processors.
template <class T, std::size_t... lane>
HWY_INLINE Doubles gather(const char* frame, const std::ptrdiff_t* offsets,
                          std::index_sequence<lane...> /*lanes*/) {
  using Narrow __attribute__((vector_size(lanes * sizeof(T)))) = T;
  const Narrow scores{*reinterpret_cast<const T*>(frame + offsets[lane])...};
  return load_widened(reinterpret_cast<const T*>(&scores));
}

/// Takes `frames` rows through the sweep together, so that they share the loads of each column.
template <class T, bool record, int frames>
HWY_INLINE void sweep_frames(const CtcInput input, const Sweep<double> sweep, int first_row,
                             double* state) {
  const Doubles minus_one = splat(-1);
  std::array<const char*, frames> scores;
  std::array<Doubles, frames> blank_scores;
  std::array<Doubles, frames> earlier_tokens;
  UNROLLED for (int i = 0; i < frames; ++i) {
    scores[i] = static_cast<const char*>(input.log_probs.data) +
                (sweep.rows.begin + first_row + i) * input.log_probs.row_stride;
    blank_scores[i] = splat(*reinterpret_cast<const T*>(scores[i] + input.blank_offset));
    earlier_tokens[i] = splat(state[first_row + i]);
  }
  const std::ptrdiff_t* const offsets = input.token_offsets + sweep.ticks.begin;
  const double* const skip_costs = input.skip_costs + sweep.ticks.begin;
  double* const blank_slots = sweep.slots;
  double* const token_slots = sweep.slots + sweep.layer_stride;
  const auto ticks = static_cast<std::size_t>(sweep.ticks.size());
  for (std::size_t block = 0; block < ticks; block += block_ticks) {
    std::array<unsigned, 2> planes{};
    UNROLLED for (int k = 0; k < block_vectors; ++k) {
      const std::size_t tick = block + k * lanes;
      Doubles blank = load(blank_slots + tick);
      Doubles token = load(token_slots + tick);
      UNROLLED for (int i = 0; i < frames; ++i) {
        const Doubles before = splice<lanes - 1>(earlier_tokens[i], token);
        earlier_tokens[i] = token;
        const Doubles entering = lesser(before + load(skip_costs + tick), blank);
        if constexpr (record) {
          planes[0] |= less_bits(before, blank) << (i * block_ticks + k * lanes);
          planes[1] |= less_bits(entering, token) << (i * block_ticks + k * lanes);
        }
        const Doubles score =
            gather<T>(scores[i], offsets + tick, std::make_index_sequence<lanes>());
        token = add_signed(lesser(entering, token), score, minus_one);
        blank = lesser(before, blank) - blank_scores[i];
      }
      store(blank, blank_slots + tick);
      store(token, token_slots + tick);
    }
    if constexpr (record) {
      std::uint8_t* const bytes = sweep.choices + block / block_ticks * 2 * plane_bytes + first_row;
      UNROLLED for (int i = 0; i < frames; ++i) bytes[i] =
          static_cast<std::uint8_t>(planes[0] >> 8 * i);
      UNROLLED for (int i = 0; i < frames; ++i) bytes[plane_bytes + i] =
          static_cast<std::uint8_t>(planes[1] >> 8 * i);
    }
  }
  UNROLLED for (int i = 0; i < frames; ++i) {
    state[first_row + i] = first_lane(splice<lanes - 1>(earlier_tokens[i], earlier_tokens[i]));
  }
}

template <class T, bool record>
HWY_NOINLINE void sweep_strip(const CtcInput& input, const Sweep<double>& sweep, double* state) {
  constexpr int together = 2;
  int row = 0;
  for (; row + together <= sweep.rows.size(); row += together) {
    sweep_frames<T, record, together>(input, sweep, row, state);
  }
  for (; row < sweep.rows.size(); ++row) sweep_frames<T, record, 1>(input, sweep, row, state);
}

}  // namespace

void sweep_ctc(const CtcInput& input, const Sweep<double>& sweep, double* state) {
  const bool narrow = input.log_probs.type == ElementType::float32;
  if (sweep.choices == nullptr) {
    (narrow ? sweep_strip<float, false> : sweep_strip<double, false>)(input, sweep, state);
  } else {
    (narrow ? sweep_strip<float, true> : sweep_strip<double, true>)(input, sweep, state);
  }
}

}  // namespace gridsolve::route::GRIDSOLVE_TARGET
