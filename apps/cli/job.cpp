#include "cli/job.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <nlohmann/json.hpp>

#include "cli/console.hpp"

namespace gridsolve::cli {
namespace {

std::string shown_name(const std::string& path) {
  return path == "-" ? "standard input" : path;
}

// A doubt in the command's terms, where its remedy is an option.
std::string describe_doubt(const std::string& path, const io::Doubt& doubt) {
  std::string text = shown_name(path);
  if (doubt.line != 0) text += fmt::format(":{}", doubt.line);
  text += ": " + doubt.text;
  const auto& [when, option, value] = doubt.remedy;
  if (option.empty()) return text;
  return fmt::format("{}; {}{}add --{}{}{}", text, when, when.empty() ? "" : ", ", option,
                     value.empty() ? "" : " ", value);
}

bool starts_like_formula(std::string_view text) {
  return text.find_first_of("=+-@\t\r") == 0;
}

std::string csv_path(const std::string& path) {
  // "./" disarms a formula and still names the same file.
  if (path == "-") return path;
  return csv_text(starts_like_formula(path) ? "./" + path : path);
}

std::string dump(const nlohmann::ordered_json& value) {
  return value.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string field = (starts_like_formula(text) ? "'" : "") + std::string(text);
  if (field.find_first_of(",;\"\r\n") == std::string::npos) return field;
  std::string quoted = "\"";
  for (const char character : field) quoted.append(character == '"' ? 2 : 1, character);
  return quoted + '"';
}

std::string json_line(const nlohmann::ordered_json& value) {
  return dump(value) + '\n';
}

std::string describe_failure(const std::string& path, const std::exception& failure) {
  if (const auto* refusal = dynamic_cast<const io::Refusal*>(&failure)) {
    return describe_doubt(path, refusal->doubt);
  }
  if (const auto* located = dynamic_cast<const io::LineError*>(&failure)) {
    return fmt::format("{}:{}: {}", shown_name(path), located->line(), failure.what());
  }
  const bool out_of_memory = dynamic_cast<const std::bad_alloc*>(&failure) != nullptr;
  return fmt::format("{}: {}", shown_name(path),
                     out_of_memory ? "there is not enough memory for this input" : failure.what());
}

std::string output_path(const std::string& pattern, const std::string& input_path) {
  constexpr std::string_view placeholder = "{name}";
  // A folder's path may end in a slash, and .nii.gz is one extension.
  std::string name = input_path.substr(0, input_path.find_last_not_of('/') + 1);
  name = input_path == "-" ? "stdin" : name.substr(name.rfind('/') + 1);
  if (name.ends_with(".nii.gz")) name.resize(name.rfind('.'));
  if (const std::size_t dot = name.rfind('.'); dot != std::string::npos && dot > 0)
    name.resize(dot);
  std::string path = pattern;
  for (std::size_t at = path.find(placeholder); at != std::string::npos;
       at = path.find(placeholder, at + name.size())) {
    path.replace(at, placeholder.size(), name);
  }
  return path;
}

Job::Job(std::string input_path, bool one_of_several, Format output_format, Execution how)
    : path(std::move(input_path)),
      several(one_of_several),
      format(output_format),
      execution(std::move(how)) {}

void Job::write_exact(std::string_view bytes) {
  if (several) {
    output_ += bytes;
  } else {
    print_warnings();
    print_result(bytes);
  }
}

void Job::write_text(std::string_view lines) {
  if (several && !std::exchange(has_heading_, true))
    write_exact(printable(shown_name(path)) + ":\n");
  write_exact(lines);
}

void Job::write_json(const nlohmann::ordered_json& object) {
  write_json_text(dump(object));
}

void Job::write_json_text(std::string_view object) {
  if (several) {
    write_exact(fmt::format(R"({{"file":{}{})", dump(path), object == "{}" ? "" : ","));
    object.remove_prefix(1);
  }
  write_exact(object);
  write_exact("\n");
}

void Job::write_csv_header(std::string_view columns) {
  if (several) {
    csv_header_ = fmt::format("file,{}\n", columns);
  } else {
    write_csv_row(columns);
  }
}

void Job::write_csv_row(std::string_view fields) {
  if (several) write_exact(csv_path(path) + ",");
  write_exact(fields);
  write_exact("\n");
}

void Job::fail(const std::exception& failure) {
  const bool no_answer = dynamic_cast<const NoAnswer*>(&failure) != nullptr;
  status = no_answer ? ExitStatus::no_answer : ExitStatus::failed;
  failure_ = describe_failure(path, failure);
  if (several && format == Format::json) write_json({{"error", failure_}});
}

void Job::finish(bool& header_printed) {
  print_warnings();
  if (!csv_header_.empty() && !std::exchange(header_printed, true)) print_result(csv_header_);
  print_result(output_);
  if (!failure_.empty()) print_error(failure_);
}

void Job::print_warnings() {
  for (const io::Doubt& doubt : std::exchange(warnings, {})) {
    (doubt.is_note ? print_note : print_warning)(describe_doubt(path, doubt));
  }
}

}  // namespace gridsolve::cli
