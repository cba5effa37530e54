# shellcheck shell=bash
# Installs missing system packages on Debian and Ubuntu, and lists them elsewhere.

fail() {
  echo "dev: $*" >&2
  exit 2
}

announce() { printf '\n== %s\n' "$*"; }

is_installed() {
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

need_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "dev: this step needs your system's equivalents of these Debian packages: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "as root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  announce "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# For a program that may have come from elsewhere, in a form that conflicts with the package.
need_program() { command -v "$1" >/dev/null || need_packages "$2"; }

prepare_build() {
  need_packages g++ cmake ninja-build ccache libhwy-dev libtbb-dev libfmt-dev libcli11-dev \
    libfast-float-dev nlohmann-json3-dev libmd-dev libpng-dev libtiff-dev libjpeg-dev libgif-dev \
    libyaml-dev zlib1g-dev libutfcpp-dev libminizip-dev \
    libfreetype-dev fonts-dejavu-core
}

prepare_tests() {
  prepare_build
  need_packages libgtest-dev time
}

prepare_clang() { need_packages clang-19 libclang-rt-19-dev llvm-19; }

prepare_node() {
  need_program node nodejs
  need_program npm npm
}

prepare_web() {
  prepare_build
  prepare_node
  need_packages emscripten clang-19 dpkg-dev
}
