# shellcheck shell=bash disable=SC2154 # $cores is set in build.sh.
# Tests the solvers on other platforms, and checks that they give this one's bits.

# test_platform PRESET [EMULATOR...]
test_platform() {
  local preset=$1 program
  shift
  need_packages googletest
  build_preset develop fingerprints
  build_preset "$preset" all fingerprints
  # An emulator starts slowly, so each program runs all its tests at once.
  find "build/$preset/tests" -maxdepth 1 \( -name '*_tests' -o -name '*_tests.exe' \) -print0 |
    xargs -0 -P "$cores" -I '{}' "$@" '{}' --gtest_brief=1
  announce "Comparing the answers of $preset with this machine's"
  program=$(find "build/$preset/tests" -maxdepth 1 -name 'fingerprints*')
  build/release/tests/fingerprints | tee build/release/fingerprints.txt
  "$@" "$program" | diff --strip-trailing-cr build/release/fingerprints.txt -
}

# Installing ARM64 packages would upgrade the system's C library, so they are only unpacked.
unpack_arm64_tbb() (
  local folder=$PWD/build/arm64 package
  [[ -d $folder/root ]] && return
  mkdir -p "$folder/apt/lists/partial"
  cd "$folder/apt" || return
  local apt=(apt-get -qq -o APT::Architectures::=arm64 -o "Dir::State::Lists=$PWD/lists"
    -o "Dir::Cache=$PWD/cache" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  "${apt[@]}" download {libtbb-dev,libtbb12,libtbbmalloc2,libtbbbind-2-5}:arm64
  for package in ./*.deb; do dpkg-deb --extract "$package" root; done
  mv root "$folder/root"
  rm -rf "$folder/apt"
)

test_arm64() {
  need_packages g++-aarch64-linux-gnu qemu-user
  unpack_arm64_tbb
  test_platform arm64 qemu-aarch64 -L /usr/aarch64-linux-gnu
}

test_libcxx() {
  need_packages clang-19 libc++-19-dev libc++abi-19-dev
  test_platform libcxx env
}

test_windows() {
  need_packages g++-mingw-w64-x86-64-posix gcc-mingw-w64-x86-64-posix wine wine64
  local -x WINEPREFIX=$PWD/build/windows/wine WINEDEBUG=-all
  mkdir -p "$WINEPREFIX"
  wine wineboot --init
  test_platform windows wine
}
