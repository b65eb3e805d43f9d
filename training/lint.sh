#!/usr/bin/env bash
# Lints and type-checks the training code. It installs only the linters, not PyTorch.
set -euo pipefail
cd "$(dirname "$0")"

if ! command -v uv >/dev/null; then
  python3 -m pip install --quiet --upgrade --target .uv uv
  PATH="$PWD/.uv/bin:$PATH"
fi
uv run --quiet --locked --only-group lint sh -c 'ruff check && ruff format --check && mypy'
