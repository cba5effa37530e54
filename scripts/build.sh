# shellcheck shell=bash disable=SC2154 # $python is set by use_environment.
# Builds CMake presets.

cores=$(getconf _NPROCESSORS_ONLN)

# With one compiler and a cache, the tests of each way to install reuse the release build's objects.
export CXX=${CXX:-c++}
if command -v apt-get >/dev/null || command -v ccache >/dev/null; then
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=${CCACHE_BASEDIR:-$PWD}
fi

configure_preset() {
  local options=()
  if [[ $1 == develop ]]; then
    use_environment test
    options=(-DGRIDSOLVE_PYTHON=ON "-DPython_EXECUTABLE=$python")
  fi
  cmake --preset "$1" "${options[@]}" --log-level=WARNING >/dev/null
}

# build_preset PRESET [TARGET...]
build_preset() {
  local preset=$1
  shift
  announce "Building ($preset)"
  configure_preset "$preset"
  cmake --build --preset "$preset" --parallel "$cores" --target "${@:-all}"
}

run_build() {
  prepare_build
  build_preset release installable
}
