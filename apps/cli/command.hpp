#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gridsolve::cli {

enum class ExitStatus { answered = 0, no_answer = 1, failed = 2 };

/// A decimal integer from `least` to `most`, or an `Error` that says so.
[[nodiscard]] std::uint64_t parse_count(std::string_view text, std::uint64_t least,
                                        std::uint64_t most);
/// A finite decimal number, or an `Error` that says so.
[[nodiscard]] double parse_number(std::string_view text);
/// The index of `text` among `names`, in any letter case, or an `Error` that lists them.
[[nodiscard]] std::size_t parse_choice(std::string_view text,
                                       const std::vector<std::string>& names);

/// The arguments and the action of one command. It keeps CLI11, which is slow to compile, in one
/// file. Targets must live until the action has run: make them with `settings`. A target may also
/// be a `std::optional`.
class Command {
 public:
  using Definition = void (*)(Command&);
  using Parser = std::function<void(const std::string&)>;

  /// Defines the program, parses its arguments and runs the chosen action.
  static ExitStatus run_program(const std::string& summary, Definition define,
                                std::vector<std::string> arguments);

  /// `define` runs only if the user names this subcommand.
  void subcommand(const std::string& name, const std::string& summary, Definition define);
  /// The end of --help: examples, and whatever else the options cannot say.
  void footer(const std::string& text);
  /// What the command does. An `Error` that escapes is reported, and `NoAnswer` exits with 1.
  void action(std::function<ExitStatus()> act);

  /// A default-made object that lives as long as the command.
  template <class Settings>
  Settings& settings() {
    const auto made = std::make_shared<Settings>();
    keep(made);
    return *made;
  }

  /// The arguments that are not options. `usage` shows them where not just any number will do.
  void positionals(const std::string& name, std::vector<std::string>& target,
                   const std::string& help, const std::string& usage = "");
  /// Takes all that follows `--`, which would otherwise go to the positionals.
  void trailing(const std::string& usage, std::vector<std::string>& target);
  void flag(const std::string& name, bool& target, const std::string& help);
  void flag(const std::string& name, const std::function<void()>& on_given,
            const std::string& help);
  /// An option with one value. An `Error` from `parse` is reported after the option's name.
  void option(const std::string& name, const std::string& value_name, const std::string& help,
              Parser parse);
  /// An option with two values.
  void pair(const std::string& name, const std::string& value_names,
            std::vector<std::string>& target, const std::string& help);

  template <class Target>
  void text(const std::string& name, const std::string& value_name, Target& target,
            const std::string& help) {
    option(name, value_name, help, [&target](const std::string& value) { target = value; });
  }

  template <class Target>
  void count(const std::string& name, const std::string& value_name, Target& target,
             std::uint64_t least, std::uint64_t most, const std::string& help) {
    option(name, value_name, help, [&target, least, most](const std::string& value) {
      target = parse_count(value, least, most);
    });
  }

  template <class Target>
  void number(const std::string& name, const std::string& value_name, Target& target,
              const std::string& help) {
    option(name, value_name, help,
           [&target](const std::string& value) { target = parse_number(value); });
  }

  template <class Value, class Target>
  void choice(const std::string& name, Target& target,
              const std::vector<std::pair<std::string, Value>>& choices, const std::string& help) {
    std::vector<std::string> names;
    std::string value_name;
    for (const auto& named : choices) {
      value_name += (names.empty() ? "" : "|") + named.first;
      names.push_back(named.first);
    }
    option(name, value_name, help, [&target, choices, names](const std::string& value) {
      target = choices[parse_choice(value, names)].second;
    });
  }

  /// Whether the user gave an option or flag of this command, such as "--band".
  [[nodiscard]] bool given(const std::string& name) const;

 private:
  struct State;

  explicit Command(State& state) : state_(&state) {}
  void keep(std::shared_ptr<void> object);

  State* state_;
};

/// Throws `Error` for options that make no sense together.
void refuse_if(bool conflict, std::string_view message);

}  // namespace gridsolve::cli
