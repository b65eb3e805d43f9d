#!/usr/bin/env bash
# Makes models/en.context.safetensors: training/train.sh DATA_DIRECTORY [--continue] [OPTION...]
set -euo pipefail
data_directory=$(realpath "${1:?Usage: training/train.sh DATA_DIRECTORY [--continue] [OPTION...]}")
shift
cd "$(dirname "$0")"

weights=../models/en.context.safetensors
export_options=()
if [[ ${1:-} == --continue ]]; then
  shift
  export_options=(--weights "$weights")
  set -- --initial-weights "$weights" "$@"
fi
node --max-old-space-size=8000 ../src/train/neural/export-corpus.ts ../models/recipes/en.json "$data_directory" corpus "${export_options[@]}"
uv run --locked python -m context_model.train corpus "$weights" "$@"
