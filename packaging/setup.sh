# Shared by the scripts that build, test and package: installs missing Debian packages and builds a preset.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
  g++ cmake ninja-build ccache pkg-config python3
  qt6-base-dev qt6-qpa-plugins qt6-svg-dev libgl-dev libqcustomplot-dev fonts-dejavu-core ca-certificates
  qt6-tools-dev qt6-l10n-tools qt6-translations-l10n
  libseqan3-dev libeigen3-dev libhwy-dev libtbb-dev
  zlib1g-dev libhts-dev libcurl4-gnutls-dev libexpat1-dev libfmt-dev nlohmann-json3-dev libcli11-dev
  libsqlitecpp-dev libsqlite3-dev libbigwig-dev libcereal-dev libxxhash-dev libmimalloc-dev primer3
)
deb_packages=(dpkg-dev file)
test_packages=(snakemake)
lint_packages=(clang-format-19 clang-tidy-19 cppcheck git)

install_missing() {
  local package missing=() as_root=()
  if ! command -v dpkg-query > /dev/null; then
    echo "This is not Debian, so install the equivalents of these yourself: $*" >&2
    return
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2> /dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing the missing Debian packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo > /dev/null; then
      echo "That needs root, and there is no sudo. Run as root: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2 < /dev/null
}

# build PRESET [TARGET]. All output goes to standard error, since standard output is the program's.
build() (
  cd "$root" || exit
  [[ -f build/$1/build.ninja ]] || cmake --preset "$1" --log-level=WARNING
  cmake --build --preset "$1" --parallel "$(nproc)" ${2:+--target "$2"} | sed -u '/no work to do\|Re-checking globbed/d'
) >&2 < /dev/null
