#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "cli/plot_option.hpp"
#include "cli/series/collections.hpp"
#include "cli/series/verbs.hpp"
#include "plot/figures/series.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* nearest_examples = R"(  gridsolve series nearest TEST.ts TRAIN.ts --band 10%
  gridsolve series nearest new.csv known.csv --label-column kind --top 3 --format csv
  gridsolve series nearest new.npy known.npy --top 4 --plot near.png --plot-query 7

If both collections have labels, the error rate is printed too. It is the share of queries whose
nearest neighbour has another label.)";

struct NearestSettings : CollectionSettings {
  std::size_t top = 1;
  std::size_t plotted_query = 0;
};

class Neighbours {
 public:
  Neighbours(const NearestSettings& settings, const Job& job, const io::SeriesCollection& queries,
             const io::SeriesCollection& references)
      : queries_(queries), references_(references), top_(settings.top) {
    // The solver refuses to find more than there are, so no room is made for that.
    const std::size_t size = top_ <= references.series.size() ? dtw_matrix_size(count(), top_) : 0;
    distances_.resize(size);
    indices_.resize(size);
    dtw_nearest(queries.series, references.series, top_, distances_, indices_, settings.distance,
                job.execution);
  }

  [[nodiscard]] plot::Figure figure(const std::string& title, std::size_t query) const {
    std::vector<plot::Neighbour> neighbours;
    for_each_of(query, [&](std::size_t index, double distance) {
      neighbours.push_back(
          {{references_.series[index], "series " + series_name(references_, index)}, distance});
    });
    return plot::neighbours_figure(
        title, {queries_.series[query], "query " + series_name(queries_, query)}, neighbours);
  }

  void write_json(Job& job) const {
    using Json = nlohmann::ordered_json;
    Json result{{"nearest", Json::array()}};
    for (std::size_t query = 0; query < count(); ++query) {
      Json& list = result["nearest"].emplace_back();
      for_each_of(query, [&](std::size_t index, double distance) {
        const Json label = references_.labels.empty() ? Json() : Json(references_.labels[index]);
        list.push_back({{"index", index}, {"distance", distance}, {"label", label}});
      });
    }
    if (has_classes()) result["error_rate"] = error_rate();
    if (!queries_.files.empty()) result["query_files"] = queries_.files;
    if (!references_.files.empty()) result["reference_files"] = references_.files;
    job.write_json(result);
  }

  void write_csv(Job& job) const {
    job.write_csv_header("query,index,distance,label");
    for (std::size_t query = 0; query < count(); ++query) {
      for_each_of(query, [&](std::size_t index, double distance) {
        const std::string label = references_.labels.empty() ? "" : references_.labels[index];
        // A class such as -1 is a number, and no formula.
        const bool is_plain =
            label.find_first_not_of("0123456789", label.starts_with('-') ? 1 : 0) ==
            std::string::npos;
        job.write_csv_row(
            fmt::format("{},{},{},{}", query, index, distance, is_plain ? label : csv_text(label)));
      });
    }
  }

  void write_text(Job& job) const {
    for (std::size_t query = 0; query < count(); ++query) {
      std::string line = fmt::format("query {}:", series_name(queries_, query));
      for_each_of(query, [&](std::size_t index, double distance) {
        line += fmt::format(" series {} at {:.6g},", series_name(references_, index), distance);
      });
      line.back() = '\n';
      job.write_text(line);
    }
    if (has_classes())
      job.write_text(
          fmt::format("error rate: {:.4f} ({} of {})\n", error_rate(), errors(), count()));
  }

 private:
  [[nodiscard]] std::size_t count() const { return queries_.series.size(); }

  template <class Visit>
  void for_each_of(std::size_t query, const Visit& visit) const {
    for (std::size_t at = query * top_; at < (query + 1) * top_; ++at) {
      visit(static_cast<std::size_t>(indices_[at]), distances_[at]);
    }
  }

  [[nodiscard]] bool has_classes() const {
    return !queries_.labels.empty() && !queries_.labels_are_targets &&
           !references_.labels.empty() && !references_.labels_are_targets;
  }

  [[nodiscard]] std::size_t errors() const {
    std::size_t wrong = 0;
    for (std::size_t query = 0; query < count(); ++query) {
      const auto nearest = static_cast<std::size_t>(indices_[query * top_]);
      if (!io::same_label(queries_.labels[query], references_.labels[nearest])) ++wrong;
    }
    return wrong;
  }

  [[nodiscard]] double error_rate() const {
    return static_cast<double>(errors()) / static_cast<double>(count());
  }

  const io::SeriesCollection& queries_;
  const io::SeriesCollection& references_;
  std::size_t top_;
  std::vector<double> distances_;
  std::vector<std::int64_t> indices_;
};

void find_neighbours(const NearestSettings& settings, Job& job, const io::SeriesCollection& queries,
                     const io::SeriesCollection& references) {
  refuse_if(settings.plotted_query >= queries.series.size(),
            fmt::format("--plot-query is {}, but the queries are 0 to {}", settings.plotted_query,
                        queries.series.size() - 1));
  const Neighbours neighbours(settings, job, queries, references);
  if (!settings.plot.empty()) {
    const std::string title =
        figure_title(settings.paths[0]) + " among " + figure_title(settings.paths[1]);
    save(neighbours.figure(title, settings.plotted_query),
         output_path(settings.plot, settings.paths[0]));
  }
  if (job.format == Format::json) return neighbours.write_json(job);
  if (job.format == Format::csv) return neighbours.write_csv(job);
  neighbours.write_text(job);
}

}  // namespace

void define_series_nearest(Command& command) {
  constexpr std::uint64_t most = std::numeric_limits<std::uint32_t>::max();
  auto& settings = command.settings<NearestSettings>();
  command.positionals("COLLECTION", settings.paths,
                      "The new series (queries), then the known ones (references)", "NEW KNOWN");
  command.count("--top", "K", settings.top, 1, most, "Neighbours for each query (default: 1)");
  add_plot_option(command, settings.plot, "Draw a query with its neighbours");
  command.count("--plot-query", "N", settings.plotted_query, 0, most,
                "The query to draw (default: 0)");
  add_collection_options(command, settings, nearest_examples);
  command.action([&command, &settings] {
    refuse_if(settings.paths.size() != 2,
              "give two collections: the queries, and then the references");
    refuse_if(command.given("--plot-query") && settings.plot.empty(), "--plot-query needs --plot");
    return run_on_collections(settings, "",
                              [&](Job& job, const auto& queries, const auto& references) {
                                find_neighbours(settings, job, queries, references);
                              });
  });
}

}  // namespace gridsolve::cli
