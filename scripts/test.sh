# shellcheck shell=bash disable=SC2154 # $python and $cores are set in the other parts.
# Runs the test suites, the sanitizers and the fuzzers.

# run_parts KIND "ALL PARTS" [PART...] calls KIND_PART for each part named, or else for all.
run_parts() {
  local kind=$1 known=$2 part all
  shift 2
  read -ra all <<<"$known"
  for part in "${@:-${all[@]}}"; do
    [[ " $known " == *" $part "* ]] || fail "'$part' is not one of: $known"
    "${kind}_$part"
  done
}

run_pytest() { "$python" -m pytest -q --numprocesses "$cores" "$@"; }

test_cpp() {
  ctest --preset develop --parallel "$cores" --progress
}

test_python() {
  PYTHONPATH=$PWD/build/release/python run_pytest
}

run_images() {
  prepare_tests
  build_preset develop
  GRIDSOLVE_REDRAW=1 PYTHONPATH=$PWD/build/release/python \
    run_pytest tests/python/test_manual.py -k test_examples
}

test_packaging() {
  need_packages git dpkg-dev file
  announce "Testing the ways to install"
  run_pytest tests/packaging
}

test_wheels() {
  run_dist
  use_environment neighbours
  use_environment test
  announce "Testing the packages in build/dist"
  run_pytest -m slow tests/packaging/test_dist.py
}

test_web() {
  prepare_web
  need_program chromium chromium
  announce "Testing the page"
  scripts/web.sh test
}

test_firefox() {
  prepare_web
  need_program firefox-esr firefox-esr
  announce "Testing the page in Firefox"
  scripts/web.sh test-firefox
}

test_slow() {
  PYTHONPATH=$PWD/build/release/python run_pytest -m slow tests/python tests/packaging/test_install.py
}

# Runs, on the package and the command that pip has installed, the tests that need only NumPy.
test_installed() {
  GRIDSOLVE_BINARY=$(dirname "$python")/gridsolve "$python" -m pytest -q "$@" \
    tests/cli/test_command.py tests/released
}

test_oldest() (
  use_environment oldest
  PATH=$(dirname "$python"):$PATH install_package oldest
  # NumPy 1.23 cannot open the arrays that NumPy 2 has pickled.
  test_installed -k "not stored_results"
)

test_newest() (
  command -v micromamba >/dev/null || fail "this part needs micromamba, for conda-forge's packages"
  use_environment newest
  local prefix=$environments/newest
  export PATH=$prefix/bin:$PATH CC=$prefix/bin/gcc CXX=$prefix/bin/g++ CMAKE_PREFIX_PATH=$prefix
  install_package newest --config-settings cmake.define.GRIDSOLVE_TESTS=ON
  ctest --test-dir build/python-newest --parallel "$cores" --progress --output-on-failure
  test_installed
  # These read every format, and so reach every library.
  use_environment test
  GRIDSOLVE_BINARY=$prefix/bin/gridsolve run_pytest tests/cli
)

run_test() {
  local usual="cpp python packaging web" parts=("$@")
  local slow="slow firefox oldest newest wheels arm64 libcxx windows"
  case "$*" in
    "") read -ra parts <<<"$usual" ;;
    full) read -ra parts <<<"$usual $slow" ;;
  esac
  prepare_tests
  build_preset develop
  run_parts test "$usual $slow" "${parts[@]}"
}

sanitize_memory() {
  build_preset sanitize
  ctest --preset sanitize --parallel "$cores" --progress
  GRIDSOLVE_SANITIZED=1 GRIDSOLVE_BINARY=build/sanitize/gridsolve run_pytest tests/cli
}

sanitize_threads() {
  build_preset threads threads_tests
  TSAN_OPTIONS="halt_on_error=1 suppressions=$PWD/tests/threads/suppressions.txt" \
    build/threads/tests/threads_tests --gtest_brief=1
}

run_sanitize() {
  prepare_tests
  prepare_clang
  use_environment test
  run_parts sanitize "memory threads" "$@"
}

run_fuzz() {
  local seconds=10 source reader readers=()
  if [[ ${1:-} =~ ^[1-9][0-9]*$ ]]; then
    seconds=$1
    shift
  fi
  for source in tests/fuzz/*.cpp; do readers+=("$(basename "$source" .cpp)"); done
  prepare_build
  prepare_clang
  build_preset fuzz fuzzers
  for reader in "${@:-${readers[@]}}"; do
    [[ -f tests/fuzz/$reader.cpp ]] || fail "'$reader' is not one of: ${readers[*]}"
    announce "Fuzzing $reader for $seconds s"
    mkdir -p "build/fuzz/corpus/$reader"
    "build/fuzz/tests/fuzz/fuzz_$reader" -max_total_time="$seconds" -timeout=10 -verbosity=0 \
      -print_final_stats=1 -artifact_prefix="build/fuzz/$reader-" \
      "build/fuzz/corpus/$reader" "tests/fuzz/seeds/$reader"
  done
}
