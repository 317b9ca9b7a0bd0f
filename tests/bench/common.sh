# Shared by the benchmarks: builds the program, finds the public data and makes a scratch folder.
# shellcheck shell=bash
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/../../packaging/setup.sh"

data=${SPLICEGLASS_DATA:-$root/../shared/data}
if [[ ! -d $data ]]; then
  echo "Skipped: the public data is not at $data. Set SPLICEGLASS_DATA to its folder."
  exit 0
fi
install_missing "${build_packages[@]}"
build release spliceglass
spliceglass=$root/build/release/spliceglass
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
