#pragma once

#include "cli/command.hpp"

namespace gridsolve::cli {

enum class Format { text, json, csv };

struct CommonOptions {
  Format format = Format::text;
  unsigned threads = 0;
};

/// Adds --format, --threads and --quiet.
void add_common_options(Command& command, CommonOptions& options);
/// Adds --quiet alone.
void add_quiet_option(Command& command);

}  // namespace gridsolve::cli
