#include "cli/channel_option.hpp"

#include <limits>

#include "io/names.hpp"
#include "io/text/lines.hpp"

namespace gridsolve::cli {
namespace {

io::Channel parse_channel(const std::string& text) {
  using Kind = io::Channel::Kind;
  if (!text.empty() && io::is_digit(text[0])) {
    return {Kind::numbered, parse_count(text, 0, std::numeric_limits<std::uint32_t>::max())};
  }
  std::vector<std::string> names;
  for (const auto& [name, channel] : io::channel_names) names.emplace_back(name);
  return io::channel_names[parse_choice(text, names)].second;
}

}  // namespace

void add_channel_option(Command& command, std::optional<io::Channel>& channel) {
  command.option("--channel", "NAME|N",
                 "Read one channel as stored: red, green, blue, alpha, index, or a number from 0",
                 [&channel](const std::string& text) { channel = parse_channel(text); });
}

}  // namespace gridsolve::cli
