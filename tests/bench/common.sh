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

papers_informants=(mouse rat dog opossum chicken frog)

# The options for those of the paper's informants that a region has.
informants_of() {
  local name
  for name in "${papers_informants[@]}"; do
    [[ ! -f $1/$name.fa.gz ]] || printf '%s\n' --informant "$name=$1/$name.fa.gz"
  done
}
