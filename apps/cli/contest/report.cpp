#include "cli/contest/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/console.hpp"
#include "cli/job.hpp"
#include "io/text/encoding.hpp"
#include "io/text/lines.hpp"

namespace gridsolve::cli {
namespace {

constexpr std::size_t most_shown_lines = 30;
constexpr std::size_t most_shown_line_bytes = 200;

std::string_view verdict_of(const Judgement& judgement) {
  return judgement.failed ? judgement.failed->failure->verdict : "accepted";
}

double mebibytes_of(const Trial& trial) {
  return static_cast<double>(trial.ending->peak_bytes) / (1 << 20);
}

std::string shown_block(std::string_view heading, std::string_view text) {
  std::string block = fmt::format("\n{}:\n{}", heading, text.empty() ? "(nothing)\n" : "");
  bool is_cut = false;
  io::Lines lines(text);
  while (const auto line = lines.next()) {
    is_cut = is_cut || line->number > most_shown_lines || line->text.size() > most_shown_line_bytes;
    if (line->number > most_shown_lines) break;
    block += printable(io::as_utf8(line->text.substr(0, most_shown_line_bytes))) + '\n';
    if (is_cut && line->number > 2) break;
  }
  return is_cut ? block + "(cut short; --format json has more)\n" : block;
}

std::string judgement_text(const Judgement& judgement) {
  std::string text = fmt::format("{}: passed {} of {}\n", verdict_of(judgement), judgement.passed,
                                 judgement.tests);
  if (const auto& slowest = judgement.slowest) {
    text += fmt::format("slowest: test {} ({}), {:.3f} s and {:.1f} MiB\n", slowest->number,
                        slowest->name, slowest->ending->seconds, mebibytes_of(*slowest));
  }
  if (!judgement.failed) return text;
  const Failure& failure = *judgement.failed->failure;
  text += fmt::format("failed: test {} ({})\n", judgement.failed->number, judgement.failed->name);
  text += shown_block(failure.was_shrunk ? "input, shrunk" : "input", failure.input);
  text += shown_block("expected", failure.expected) + shown_block("got", failure.got);
  text += fmt::format("\nreason: {}\n", failure.reason);
  return failure.review ? text + '\n' + review_text(*failure.review) : text;
}

std::string judgement_json(const Judgement& judgement) {
  nlohmann::ordered_json object{
      {"verdict", verdict_of(judgement)}, {"passed", judgement.passed}, {"tests", judgement.tests}};
  if (const auto& slowest = judgement.slowest) {
    object["slowest"] = {{"test", slowest->number},
                         {"seconds", slowest->ending->seconds},
                         {"memory_mib", mebibytes_of(*slowest)}};
  }
  if (judgement.failed) {
    const Failure& failure = *judgement.failed->failure;
    object["input"] = failure.input;
    object["expected"] = failure.expected;
    object["got"] = failure.got;
    object["reason"] = failure.reason;
    if (failure.review) add_review(object, *failure.review);
  }
  return json_line(object);
}

std::string judgement_csv(const Judgement& judgement) {
  const auto& slowest = judgement.slowest;
  return fmt::format(
      "verdict,passed,tests,seconds,memory_mib,reason\n{},{},{},{},{}\n", verdict_of(judgement),
      judgement.passed, judgement.tests,
      slowest ? fmt::format("{},{}", slowest->ending->seconds, mebibytes_of(*slowest)) : ",",
      judgement.failed ? csv_text(judgement.failed->failure->reason) : "");
}

}  // namespace

std::string judgement_report(const Judgement& judgement, Format format) {
  if (format == Format::json) return judgement_json(judgement);
  return format == Format::csv ? judgement_csv(judgement) : judgement_text(judgement);
}

}  // namespace gridsolve::cli
