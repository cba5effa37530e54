#!/usr/bin/env bash
# Unpacks the sources of the command's picture libraries into build/codecs, for the page's build.
# They are this system's own source packages, so the page and the command have the same releases.
set -euo pipefail

folder=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/build/codecs
packages=(zlib libpng1.6 libjpeg-turbo giflib tiff)
[[ -d $folder ]] && exit

work=$folder.partial
rm -rf "$work"
mkdir -p "$work/apt/lists/partial"
cd "$work/apt"

# A list of its own leaves the system's settings alone, and needs no root. It names the main archive
# alone, since not every mirror has the sources of Debian's security updates.
for label in Debian Ubuntu; do
  # shellcheck disable=SC2016 # These are apt's own variables.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    "Label: $label" 'Identifier: Packages' 'Component: main'
done | sort -u >sources.list
if [[ ! -s sources.list ]]; then
  echo "codecs.sh: apt knows no Debian or Ubuntu archive; run apt-get update first" >&2
  exit 2
fi
apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
  -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
"${apt[@]}" source --download-only "${packages[@]}" >/dev/null
for package in "${packages[@]}"; do
  # apt has checked the files against the archive's signed index.
  dpkg-source -q --no-check --no-copy -x "$package"_*.dsc "$work/$package"
done

cd "$work/.."
rm -rf "$work/apt"
mv "$work" "$folder"
