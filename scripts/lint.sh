# shellcheck shell=bash disable=SC2154 # $python is set by use_environment.
# Checks format, lint and types.

sources() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

lint_cpp() {
  prepare_tests
  need_packages git clang-format-19 clang-tidy-19 emscripten
  announce "clang-format and clang-tidy"
  sources '*.cpp' '*.hpp' | xargs -0 clang-format-19 --dry-run --Werror
  configure_preset develop
  "$python" scripts/tidy.py
}

lint_python() {
  use_environment test
  announce "ruff and mypy"
  "$python" -m ruff format --check --quiet
  "$python" -m ruff check --quiet
  "$python" -m mypy
}

lint_shell() {
  need_packages git shellcheck
  announce "shellcheck"
  sources dev .ci/run '*.sh' | xargs -0 shellcheck --external-sources
}

lint_web() {
  prepare_node
  announce "eslint and tsc"
  scripts/web.sh lint
}

run_lint() { run_parts lint "shell python web cpp" "$@"; }
