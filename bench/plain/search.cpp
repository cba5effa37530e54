// The best match of a query in a recording, one window at a time, with the UCR Suite's method
// (Rakthanmanon et al. 2012): running sums, then LB_Kim, LB_Keogh both ways in the query's order of
// magnitude, and a warping that gives up early on what the bounds say remains.
//
//   plain_search QUERY RECORDING BAND
//
// Both files are bare doubles. It prints the start, the distance and the seconds of the search.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <limits>
#include <numeric>
#include <vector>

namespace {

using Values = std::vector<double>;
constexpr double infinity = std::numeric_limits<double>::infinity();

Values read_doubles(const char* path) {
  Values values(std::filesystem::file_size(path) / sizeof(double));
  std::ifstream(path, std::ios::binary)
      .read(reinterpret_cast<char*>(values.data()),
            static_cast<std::streamsize>(values.size() * sizeof(double)));
  return values;
}

double square(double value) {
  return value * value;
}

double outside(double value, double low, double high) {
  return square(value - std::min(std::max(value, low), high));
}

/// The extreme within `band` of each value, from running extremes within blocks: no branches.
template <class Pick>
void spread(const double* values, int count, int band, Pick pick, Values& out) {
  const int width = 2 * band + 1;
  static Values rising;
  rising.resize(count + 2 * band);
  out.resize(rising.size());
  const int size = static_cast<int>(out.size());
  for (int at = 0; at < size; ++at) out[at] = values[std::clamp(at - band, 0, count - 1)];
  for (int first = 0; first < size; first += width) {
    const int last = std::min(first + width, size) - 1;
    double ahead = out[first];
    for (int at = first; at <= last; ++at) rising[at] = ahead = pick(ahead, out[at]);
    double back = out[last];
    for (int at = last; at >= first; --at) out[at] = back = pick(back, out[at]);
  }
  for (int at = 0; at < count; ++at) out[at] = pick(out[at], rising[at + 2 * band]);
}

struct Envelope {
  Values low;
  Values high;

  void assign(const double* values, int count, int band) {
    spread(values, count, band, [](double a, double b) { return std::min(a, b); }, low);
    spread(values, count, band, [](double a, double b) { return std::max(a, b); }, high);
  }
};

class Search {
 public:
  Search(Values query, int band)
      : query_(std::move(query)), length_(static_cast<int>(query_.size())), band_(band) {
    const double mean = std::accumulate(query_.begin(), query_.end(), 0.0) / length_;
    double squares = 0;
    for (const double value : query_) squares += square(value - mean);
    for (double& value : query_) value = (value - mean) / std::sqrt(squares / length_);
    of_query_.assign(query_.data(), length_, band);
    order_.resize(length_);
    std::iota(order_.begin(), order_.end(), 0);
    std::sort(order_.begin(), order_.end(),
              [this](int a, int b) { return std::abs(query_[a]) > std::abs(query_[b]); });
    for (Values* room : {&window_, &query_terms_, &window_terms_}) room->resize(length_);
    remaining_.resize(length_ + band + 2);
  }

  /// Sums start afresh with each block, which keeps their digits.
  void run(const Values& recording) {
    constexpr long block = 8192;
    const long windows = static_cast<long>(recording.size()) - length_ + 1;
    for (long first = 0; first < windows; first += block) {
      const double* const values = &recording[first];
      const int count = static_cast<int>(std::min(block, windows - first));
      of_block_.assign(values, count + length_ - 1, band_);
      double sum = std::accumulate(values, values + length_ - 1, 0.0);
      double squares = std::inner_product(values, values + length_ - 1, values, 0.0);
      for (int start = 0; start < count; ++start) {
        sum += values[start + length_ - 1];
        squares += square(values[start + length_ - 1]);
        mean_ = sum / length_;
        scale_ = 1 / std::sqrt(squares / length_ - square(mean_));
        const double total = measure(values + start, start);
        if (total < best) {
          best = total;
          best_start = first + start;
        }
        sum -= values[start];
        squares -= square(values[start]);
      }
    }
  }

  double best = infinity;
  long best_start = 0;

 private:
  [[nodiscard]] double standard(double value) const { return (value - mean_) * scale_; }

  double measure(const double* window, int start) {
    if (bound_ends(window) >= best) return infinity;
    double to_query = 0;
    for (const int at : order_) {
      to_query += query_terms_[at] =
          outside(standard(window[at]), of_query_.low[at], of_query_.high[at]);
      if (to_query >= best) return infinity;
    }
    double to_window = 0;
    for (const int at : order_) {
      to_window += window_terms_[at] = outside(query_[at], standard(of_block_.low[start + at]),
                                               standard(of_block_.high[start + at]));
      if (to_window >= best) return infinity;
    }
    const Values& terms = to_query > to_window ? query_terms_ : window_terms_;
    for (int at = length_ - 1; at >= 0; --at) {
      remaining_[at] = remaining_[at + 1] + terms[at];
      window_[at] = standard(window[at]);
    }
    return warp();
  }

  /// LB_Kim: a route crosses each of the three hooks of cells around either corner.
  [[nodiscard]] double bound_ends(const double* window) const {
    double bound = 0;
    for (int hook = 0; hook < 3 && 2 * hook + 1 < length_ && bound < best; ++hook) {
      for (const int corner : {0, length_ - 1}) {
        const int inwards = corner == 0 ? 1 : -1;
        const int edge = corner + inwards * hook;
        double least = square(standard(window[edge]) - query_[edge]);
        for (int at = corner; at != edge; at += inwards) {
          least = std::min({least, square(standard(window[at]) - query_[edge]),
                            square(standard(window[edge]) - query_[at])});
        }
        bound += least;
      }
    }
    return bound;
  }

  double warp() {
    sums_.assign(length_ + 1, infinity);
    sums_[0] = 0;
    for (int row = 0; row < length_; ++row) {
      const int first = std::max(0, row - band_);
      const int last = std::min(length_ - 1, row + band_);
      const double sample = window_[row];
      double diagonal = sums_[first];
      double left = sums_[first] = infinity;
      double least = infinity;
      for (int column = first; column <= last; ++column) {
        const double up = sums_[column + 1];
        left = std::min(std::min(diagonal, up), left) + square(sample - query_[column]);
        sums_[column + 1] = left;
        least = std::min(least, left);
        diagonal = up;
      }
      if (least + remaining_[row + band_ + 1] >= best) return infinity;
    }
    return sums_[length_];
  }

  Values query_;
  int length_;
  int band_;
  std::vector<int> order_;
  Envelope of_query_;
  Envelope of_block_;
  double mean_ = 0;
  double scale_ = 1;
  Values window_;
  Values query_terms_;
  Values window_terms_;
  Values remaining_;
  Values sums_;
};

}  // namespace

int main(int count, char** arguments) {
  if (count != 4) return 2;
  const Values query = read_doubles(arguments[1]);
  const Values recording = read_doubles(arguments[2]);
  const auto begin = std::chrono::steady_clock::now();
  Search search(query, static_cast<int>(std::strtol(arguments[3], nullptr, 10)));
  search.run(recording);
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - begin;
  std::printf("%ld %.17g %g\n", search.best_start, std::sqrt(search.best), seconds.count());
}
