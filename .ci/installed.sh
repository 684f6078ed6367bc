#!/usr/bin/env bash
# The game must play when installed outside the checkout, from a wheel and from a git URL alike.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

python3 -m venv venv
venv/bin/pip wheel --quiet --no-deps --wheel-dir dist "$checkout"
for source in dist/*.whl "git+file://$checkout"; do
  venv/bin/pip install --quiet "$source"
  printf 'hint\nquit\n' | venv/bin/blackace play --lang en --save match.toml | grep "Hint:"
  venv/bin/blackace arena casual greedy --deals 2 --json
  venv/bin/pip uninstall --quiet --yes blackace
done
