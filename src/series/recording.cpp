#include "series/recording.hpp"

#include <cmath>

#include "core/elements.hpp"
#include "route/costs/series_pair.hpp"

namespace gridsolve::series {
namespace {

template <class Value>
bool all_finite(const GridView recording) {
  bool finite = true;
  for (std::size_t feature = 0; feature < recording.columns; ++feature) {
    for (std::size_t sample = 0; sample < recording.rows; ++sample) {
      finite &= std::isfinite(element_at<Value>(recording, sample, feature));
    }
  }
  return finite;
}

}  // namespace

void check_recording(const GridView& recording) {
  if (recording.type == ElementType::float32 && all_finite<float>(recording)) return;
  if (recording.type == ElementType::float64 && all_finite<double>(recording)) return;
  // Narrower integers are all doubles.
  if (!is_floating(recording.type) && element_size(recording.type) < sizeof(double)) return;
  route::check_samples(recording, Metric::sqeuclidean, "the recording");
}

void read_samples(const GridView& recording, route::Range samples, double* out) {
  visit_element_type(recording.type, [=](auto zero) {
    for (std::size_t feature = 0; feature < recording.columns; ++feature) {
      double* next = out + feature;
      for (auto sample = static_cast<std::size_t>(samples.begin);
           sample < static_cast<std::size_t>(samples.end); ++sample) {
        *next = static_cast<double>(element_at<decltype(zero)>(recording, sample, feature));
        next += recording.columns;
      }
    }
  });
}

}  // namespace gridsolve::series
