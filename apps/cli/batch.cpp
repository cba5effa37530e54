#include "cli/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "cli/console.hpp"
#include "core/parallel.hpp"
#include "platform/files.hpp"

namespace gridsolve::cli {
namespace {

using platform::FileIdentity;

std::set<FileIdentity> identities_of(const std::vector<std::string>& paths) {
  std::set<FileIdentity> identities;
  for (const std::string& path : paths) {
    if (const auto identity = platform::file_identity(path)) identities.insert(*identity);
  }
  return identities;
}

void require_other_file(const std::string& output, const std::set<FileIdentity>& inputs) {
  if (const auto identity = platform::file_identity(output);
      identity && inputs.contains(*identity)) {
    throw Error(
        fmt::format("{} is an input, and would be overwritten; choose another name", output));
  }
}

void check_outputs(const Batch& batch, const std::vector<std::string>& files) {
  std::map<std::string, std::string> writers;
  for (const std::string& pattern : batch.output_patterns) {
    if (pattern.empty()) continue;
    if (files.size() > 1 && pattern.find("{name}") == std::string::npos) {
      throw Error(
          fmt::format("with several inputs, the output path '{}' must contain {{name}}", pattern));
    }
    std::vector<std::string> read = files;
    for (const std::string& other : batch.input_patterns) {
      for (const std::string& file : files) read.push_back(output_path(other, file));
    }
    const std::set<FileIdentity> inputs = identities_of(read);
    for (const std::string& file : files) {
      const std::string output = output_path(pattern, file);
      require_other_file(output, inputs);
      if (const auto [writer, is_first] = writers.emplace(output, file); !is_first) {
        throw Error(fmt::format(
            "{} would be written twice, for {} and for {}; give them other names or run them apart",
            output, writer->second, file));
      }
    }
  }
}

}  // namespace

void refuse_to_overwrite(const std::string& output, const std::vector<std::string>& inputs) {
  require_other_file(output, identities_of(inputs));
}

ExitStatus run_batch(const Batch& batch, const std::function<void(Job&)>& work) {
  const std::vector<std::string> files =
      batch.files.empty() ? std::vector<std::string>{"-"} : batch.files;
  if (std::count(files.begin(), files.end(), "-") > 1) {
    throw Error("standard input can be read only once; name - once");
  }
  check_outputs(batch, files);

  const bool several = files.size() > 1;
  const bool side_by_side = several && batch.parallel;
  ProgressLine progress;
  std::mutex mutex;
  std::vector<std::unique_ptr<Job>> waiting(files.size());
  std::size_t printed = 0;
  bool header_printed = false;
  ExitStatus worst = ExitStatus::answered;

  const auto show_progress = [&](double share_of_next) {
    const std::lock_guard lock(mutex);
    progress.show(
        (static_cast<double>(printed) + share_of_next) / static_cast<double>(files.size()),
        several ? fmt::format("({} of {} files done)", printed, files.size()) : "");
  };
  parallel_for(
      files.size(), {side_by_side ? batch.options.threads : 1}, [&](std::size_t index, unsigned) {
        const Execution execution = side_by_side ? Execution{1, [&](double) { show_progress(0); }}
                                                 : Execution{batch.options.threads, show_progress};
        auto job = std::make_unique<Job>(files[index], several, batch.options.format, execution);
        try {
          work(*job);
        } catch (const ResultsLost&) {
          throw;
        } catch (const std::exception& failure) {
          job->fail(failure);
        }
        {
          const std::lock_guard lock(mutex);
          waiting[index] = std::move(job);
          for (; printed < files.size() && waiting[printed]; waiting[printed++].reset()) {
            waiting[printed]->finish(header_printed);
            worst = std::max(worst, waiting[printed]->status);
          }
        }
        if (several) show_progress(0);
      });
  return worst;
}

}  // namespace gridsolve::cli
