# shellcheck shell=bash
# Builds CMake presets.

# With one compiler and a cache, the Python package reuses the objects of the release build.
export CXX=${CXX:-c++}
if command -v apt-get >/dev/null || command -v ccache >/dev/null; then
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=${CCACHE_BASEDIR:-$PWD}
fi

# build_preset PRESET [TARGET...]
build_preset() {
  local preset=$1
  shift
  announce "Building ($preset)"
  cmake --preset "$preset" --log-level=WARNING >/dev/null
  cmake --build --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}"
}

run_build() {
  prepare_build
  build_preset release gridsolve_command gridsolve
}
