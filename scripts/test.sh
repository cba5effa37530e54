# shellcheck shell=bash disable=SC2154 # $python is set by use_environment.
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

test_cpp() {
  ctest --preset develop --parallel "$(getconf _NPROCESSORS_ONLN)" --progress
}

test_python() {
  install_package test
  "$python" -m pytest -q tests/cli tests/python
}

test_packaging() {
  need_packages git dpkg-dev file
  use_environment test
  announce "Testing the ways to install"
  "$python" -m pytest -q tests/packaging
}

test_web() {
  prepare_web
  need_program chromium chromium
  announce "Testing the page"
  scripts/web.sh test
}

run_test() {
  prepare_tests
  build_preset develop
  run_parts test "cpp python packaging web" "$@"
}

run_sanitize() {
  prepare_tests
  prepare_clang
  use_environment test
  build_preset sanitize
  ctest --preset sanitize --parallel "$(getconf _NPROCESSORS_ONLN)" --progress
  GRIDSOLVE_SANITIZED=1 GRIDSOLVE_BINARY=build/sanitize/gridsolve "$python" -m pytest -q tests/cli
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
