#!/usr/bin/env bash
# Builds, serves, tests and lints the web page.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
page=$root/apps/web

usage() {
  cat <<'END'
usage: scripts/web.sh VERB

  build            build the page into build/web
  serve [--port N] build it, and serve it at http://127.0.0.1:8080
  test             build it, and test it in Chromium against build/release/gridsolve
  test-firefox     the same, in Firefox
  bench [MASK...]  build it, and time large masks in Chromium
  lint             run eslint, tsc and prettier
END
}

require() {
  command -v "$1" >/dev/null && return
  echo "web.sh: $1 is missing; on Debian or Ubuntu, install the package $2" >&2
  exit 2
}

install_node_modules() {
  require npm npm
  local installed=$page/node_modules/.installed-lock.json
  cmp -s "$page/package-lock.json" "$installed" && return
  (cd "$page" && npm ci --ignore-scripts --loglevel=error)
  cp "$page/package-lock.json" "$installed"
}

# Debian's Emscripten comes with Clang 14, which moves a load that fills a vector past a later store
# to the same address, and so gives wrong answers.
choose_clang() {
  local major
  major=$(emcc -dM -E -x c /dev/null | sed -n 's/^#define __clang_major__ //p')
  ((major >= 19)) && return
  require clang++-19 clang-19
  export EM_CLANG_ADD_VERSION=19
}

build_wasm() {
  require emcmake emscripten
  require cmake cmake
  require ninja ninja-build
  # Debian keeps Emscripten's Node modules here, where only Debian's own Node looks by itself.
  local -x NODE_PATH=/usr/share/nodejs${NODE_PATH:+:$NODE_PATH}
  choose_clang
  require dpkg-source dpkg-dev
  "$root/scripts/codecs.sh"
  if [[ ! -f $root/build/wasm/build.ninja ]]; then
    # The header-only libraries come from the host, where Emscripten's toolchain does not look.
    emcmake cmake -S "$root" -B "$root/build/wasm" -G Ninja -DCMAKE_BUILD_TYPE=Release \
      -DCMAKE_INCLUDE_PATH='/usr/local/include;/usr/include'
  fi
  cmake --build "$root/build/wasm" --target gridsolve_web
}

in_page() {
  (cd "$page" && PATH=$page/node_modules/.bin:$PATH exec "$@")
}

build() {
  install_node_modules
  build_wasm
  in_page vite build --logLevel warn
  echo "The page is in $root/build/web."
}

run_tests() {
  build
  in_page node --test --test-concurrency=2 --test-reporter=spec "$@" "$page"/tests/*.test.js
}

case ${1:-} in
  build)
    build
    ;;
  serve)
    build
    cd "$page"
    exec node_modules/.bin/vite preview "${@:2}"
    ;;
  test)
    run_tests "${@:2}"
    ;;
  test-firefox)
    GRIDSOLVE_BROWSER=firefox run_tests "${@:2}"
    ;;
  bench)
    build >&2
    in_page node tests/bench.js "${@:2}"
    ;;
  lint)
    install_node_modules
    in_page tsc
    in_page eslint --max-warnings 0 .
    in_page prettier --check --log-level warn .
    ;;
  -h | --help)
    usage
    ;;
  *)
    usage >&2
    exit 2
    ;;
esac
