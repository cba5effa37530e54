#include "cli/command.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <sstream>

#include "cli/console.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve::cli {
namespace {

/// Help that fits a terminal: CLI11's own runs each description on in one line.
class WrappingFormatter : public CLI::Formatter {
 public:
  explicit WrappingFormatter(std::string trailing_usage = "")
      : trailing_usage_(std::move(trailing_usage)) {
    label("SUBCOMMAND", "COMMAND");
  }

  std::string make_description(const CLI::App* app) const override {
    return wrap("", app->get_description(), 0) + "\n";
  }

  std::string make_usage(const CLI::App* app, std::string name) const override {
    std::string usage = "Usage: " + name;
    if (!app->get_subcommands({}).empty()) return usage + " COMMAND [OPTIONS]\n";
    usage += " [OPTIONS]";
    for (const CLI::Option* option : app->get_options()) {
      if (option->get_positional()) usage += " " + option->get_type_name();
    }
    return usage + (trailing_usage_.empty() ? "" : " -- " + trailing_usage_) + "\n";
  }

  std::string make_option(const CLI::Option* option, bool positional) const override {
    std::string label = "  " + make_option_name(option, positional);
    if (!option->get_option_text().empty()) label += " " + option->get_option_text();
    return wrap(label, option->get_description(), option_indent);
  }

  std::string make_subcommand(const CLI::App* command) const override {
    return wrap("  " + command->get_name(), command->get_description(), command_indent);
  }

  // Newer versions of CLI11 reflow the description and the footer, which breaks the examples.
  std::string make_help(const CLI::App* app, std::string name,
                        CLI::AppFormatMode mode) const override {
    std::string footer = app->get_footer();
    if (!footer.empty() && footer.back() != '\n') footer += '\n';
    return make_description(app) + make_usage(app, name) + make_positionals(app) +
           make_groups(app, mode) + make_subcommands(app, mode) + '\n' + footer;
  }

 private:
  static constexpr std::size_t width = 100;
  static constexpr std::size_t option_indent = 26;
  static constexpr std::size_t command_indent = 13;

  static std::string wrap(std::string line, const std::string& text, std::size_t indent) {
    std::string lines;
    const auto end_line = [&] { lines += std::exchange(line, "") + "\n"; };
    if (!line.empty() && line.size() + 2 > indent) end_line();
    std::istringstream words(text);
    for (std::string word; words >> word;) {
      if (line.size() + 1 + word.size() > width) end_line();
      line.resize(std::max(indent, line.empty() ? 0 : line.size() + 1), ' ');
      line += word;
    }
    end_line();
    return lines;
  }

  std::string trailing_usage_;
};

// CLI11 splits an argument such as [a,b] into a list, unless something follows the bracket. No real
// argument can hold this character.
constexpr char guard = '\0';

std::string unguarded(std::string argument) {
  if (argument.ends_with(guard)) argument.pop_back();
  return argument;
}

CLI::callback_t store_in(std::vector<std::string>& target) {
  return [&target](const CLI::results_t& values) {
    std::transform(values.begin(), values.end(), std::back_inserter(target), unguarded);
    return true;
  };
}

}  // namespace

struct Command::State {
  CLI::App* app = nullptr;
  std::string path;
  /// The innermost command that the user named.
  State** chosen = nullptr;
  std::function<ExitStatus()> action = {};
  std::vector<std::string>* positionals = nullptr;
  std::vector<std::string>* trailing = nullptr;
  std::vector<std::shared_ptr<void>> kept = {};

  [[noreturn]] void fail(const std::string& cause) const {
    throw Error(cause + "; see '" + path + " --help'");
  }
};

ExitStatus Command::run_program(const std::string& summary, Definition define,
                                std::vector<std::string> arguments) {
  CLI::App app(summary, "gridsolve");
  app.formatter(std::make_shared<WrappingFormatter>());
  app.set_help_flag("-h,--help", "Show this help");
  State* chosen = nullptr;
  State root{&app, app.get_name(), &chosen};
  chosen = &root;
  Command command(root);
  define(command);

  // CLI11 hands what follows `--` to the parent command, so it never sees that part.
  const auto separator = std::find(arguments.begin(), arguments.end(), "--");
  const std::vector<std::string> rest(separator + (separator == arguments.end() ? 0 : 1),
                                      arguments.end());
  arguments.erase(separator, arguments.end());
  std::reverse(arguments.begin(), arguments.end());
  for (std::string& argument : arguments) {
    if (argument.starts_with('[') && argument.ends_with(']')) argument += guard;
  }
  try {
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    print_result(app.help());
    return ExitStatus::answered;
  } catch (const CLI::ParseError& error) {
    chosen->fail(error.what());
  }

  if (!rest.empty()) {
    auto* const target = chosen->trailing != nullptr ? chosen->trailing : chosen->positionals;
    if (target == nullptr) chosen->fail("'" + rest.front() + "' was not expected");
    target->insert(target->end(), rest.begin(), rest.end());
  }
  if (chosen->action) return chosen->action();
  std::string names;
  for (const CLI::App* named : chosen->app->get_subcommands({})) {
    names += (names.empty() ? "" : ", ") + named->get_name();
  }
  chosen->fail("name a command: " + names);
}

void Command::subcommand(const std::string& name, const std::string& summary, Definition define) {
  state_->app->require_subcommand(0, 1);
  CLI::App* const app = state_->app->add_subcommand(name, summary)->group("Commands");
  const auto state = std::make_shared<State>(State{app, state_->path + " " + name, state_->chosen});
  const std::shared_ptr<Command> command(new Command(*state));
  keep(state);
  app->footer(std::string());
  app->preparse_callback([command, define](std::size_t) {
    *command->state_->chosen = command->state_;
    define(*command);
  });
}

void Command::footer(const std::string& text) {
  state_->app->footer(text);
}

void Command::action(std::function<ExitStatus()> act) {
  state_->action = std::move(act);
}

void Command::positionals(const std::string& name, std::vector<std::string>& target,
                          const std::string& help, const std::string& usage) {
  state_->positionals = &target;
  state_->app->add_option(name, store_in(target), help)
      ->type_name(usage.empty() ? "[" + name + "...]" : usage)
      ->expected(0, -1)
      ->take_all()
      ->allow_extra_args();
}

void Command::trailing(const std::string& usage, std::vector<std::string>& target) {
  state_->trailing = &target;
  state_->app->formatter(std::make_shared<WrappingFormatter>(usage));
}

void Command::flag(const std::string& name, bool& target, const std::string& help) {
  flag(name, [&target] { target = true; }, help);
}

void Command::flag(const std::string& name, const std::function<void()>& on_given,
                   const std::string& help) {
  state_->app->add_flag_callback(name, on_given, help);
}

void Command::option(const std::string& name, const std::string& value_name,
                     const std::string& help, Parser parse) {
  const auto store = [name, parse = std::move(parse)](const CLI::results_t& values) {
    try {
      if (values.size() > 1) throw Error("give it only once");
      parse(unguarded(values.front()));
    } catch (const Error& error) {
      throw Error(name + ": " + error.what());
    }
    return true;
  };
  state_->app->add_option(name, store, help)
      ->option_text(value_name)
      ->type_name(value_name)
      ->take_all();
}

void Command::pair(const std::string& name, const std::string& value_names,
                   std::vector<std::string>& target, const std::string& help) {
  state_->app->add_option(name, store_in(target), help)
      ->expected(2)
      ->option_text(value_names)
      ->type_name(value_names);
}

bool Command::given(const std::string& name) const {
  return state_->app->count(name) > 0;
}

void Command::keep(std::shared_ptr<void> object) {
  state_->kept.push_back(std::move(object));
}

}  // namespace gridsolve::cli
