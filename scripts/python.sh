# shellcheck shell=bash
# Makes the Python environments that scripts/environments/ describes.

environments=${GRIDSOLVE_ENVS:-$PWD/build/envs}

# use_environment NAME [PYTHON VERSION] sets $python to an environment's interpreter, and makes the
# environment if its list has changed.
use_environment() {
  local list=scripts/environments/$1.txt folder=$environments/$1${2:+-$2} packages
  python=$folder/bin/python
  cmp -s "$list" "$folder/made-from.txt" && return
  announce "Making the Python environment '$1' in $folder"
  rm -rf "$folder"
  mapfile -t packages < <(grep -v '^#' "$list")
  if command -v micromamba >/dev/null; then
    packages=("${packages[@]/opencv-python-headless/py-opencv}")
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge \
      pip ${2:+"python=$2"} "${packages[@]/matplotlib/matplotlib-base}"
  else
    need_packages python3-venv python3-dev
    python3 -m venv "$folder"
    grep -v '^python=' "$list" | "$python" -m pip install --quiet --requirement /dev/stdin
  fi
  cp "$list" "$folder/made-from.txt"
}

# install_package ENVIRONMENT [PIP OPTION...] builds the package from this tree and installs it.
install_package() {
  use_environment "$1"
  announce "Installing gridsolve in the environment '$1'"
  "$python" -m pip install --quiet --no-build-isolation --no-deps --force-reinstall \
    --root-user-action=ignore --config-settings "build-dir=build/python-$1" "${@:2}" .
}
