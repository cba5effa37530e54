#include "gridsolve/ctc.hpp"

#include "route.hpp"

namespace gridsolve::python {
namespace {

/// `token_row` is one row of adjacent int64 values.
nb::tuple align_tokens(nb::handle scores, nb::handle token_row, std::int64_t blank,
                       std::optional<std::int64_t> memory, std::optional<std::int64_t> threads) {
  const HeldGrid log_probs(scores);
  const HeldGrid row(token_row);
  const std::span tokens(static_cast<const std::int64_t*>(row.view.data), row.view.columns);
  CtcOptions options{blank};
  if (memory) options.memory_budget = at_least(1, *memory, "memory");
  const Execution execution = interruptible(threads);
  const CtcAlignment found =
      without_gil([&] { return ctc_align(log_probs.view, tokens, options, execution); });
  static_assert(sizeof(Span) == 2 * sizeof(std::int64_t));
  const nb::tuple frames = nb::make_tuple(found.labels.size());
  return nb::make_tuple(found.total, to_numpy(found.labels.data(), frames, "int64"),
                        to_numpy(found.scores.data(), frames, "float64"),
                        to_numpy(found.spans.data(), nb::make_tuple(tokens.size(), 2), "int64"));
}

}  // namespace

void bind_ctc(nb::module_& module) {
  using namespace nb::literals;
  module.def("ctc_align", align_tokens, "scores"_a, "token_row"_a, "blank"_a, "memory"_a.none(),
             "threads"_a.none());
}

}  // namespace gridsolve::python
