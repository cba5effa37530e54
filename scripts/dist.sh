# shellcheck shell=bash disable=SC2154 # $python and $environments are set in python.sh.
# Builds the wheels, the source archive and the Debian package into build/dist.

# The last one's wheel has the stable ABI, and so serves every later Python too.
wheel_pythons=(3.10 3.11 3.12)

build_wheels() (
  use_environment dist
  local prefix=$environments/dist work=$PWD/build/wheels version
  rm -rf "$work"
  "$python" scripts/licences.py "$prefix" "$work/licences"
  # conda-forge's minizip would bring OpenSSL along, and Debian's is a small static library.
  mkdir -p "$work"/minizip/{include,lib}
  cp -r /usr/include/minizip "$work/minizip/include"
  cp /usr/lib/x86_64-linux-gnu/libminizip.a "$work/minizip/lib"
  cp /usr/share/doc/libminizip-dev/copyright "$work/licences/minizip.txt"
  export PATH=$prefix/bin:$PATH CMAKE_PREFIX_PATH=$prefix:$work/minizip
  export CC=x86_64-conda-linux-gnu-gcc CXX=x86_64-conda-linux-gnu-g++
  for version in "${wheel_pythons[@]}"; do
    use_environment wheel "$version"
    announce "Building the wheel for Python $version"
    "$python" -m pip wheel --quiet --no-build-isolation --no-deps --wheel-dir "$work/raw" \
      --config-settings "build-dir=build/wheels/$version" \
      --config-settings wheel.py-api=cp312 \
      --config-settings cmake.define.GRIDSOLVE_OWN_RUNTIME=ON \
      --config-settings "cmake.define.GRIDSOLVE_LICENCES=$work/licences" .
  done
  auditwheel repair --plat manylinux_2_28_x86_64 --only-plat --wheel-dir build/dist "$work"/raw/*.whl
)

run_dist() {
  command -v micromamba >/dev/null || fail "the wheels need micromamba, for conda-forge's packages"
  prepare_build
  need_packages dpkg-dev file
  rm -rf build/dist
  build_wheels
  use_environment wheel "${wheel_pythons[-1]}"
  "$python" -m build --sdist --no-isolation --outdir build/dist >/dev/null
  build_preset release installable
  cpack --config build/release/CPackConfig.cmake -B build/dist >/dev/null
  rm -rf build/dist/_CPack_Packages
  ls -lh build/dist
}
