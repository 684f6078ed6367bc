#!/usr/bin/env bash
# Starts or resumes the long training run in FOLDER, at the lowest priority. See docs/training.md.
set -euo pipefail
folder=${1:?Usage: scripts/long-run.sh FOLDER}
checkout=$(cd "$(dirname "$0")/.." && pwd)

# What networks/long-run.npz has played. Raise it whenever that file is replaced.
played=9319168
goal=16000000

recipe=()
if [ ! -e "$folder/checkpoint.pt" ]; then
  # The run keeps its own copy of the code, so that work in the checkout cannot disturb it.
  mkdir -p "$folder/code"
  git -C "$checkout" archive HEAD src | tar -x -C "$folder/code"
  # The rate falls to 0 at the goal, so a run that begins later begins lower.
  rate=$(awk "BEGIN { print 0.002 * (1 - $played / $goal) }")
  recipe=(--init "$checkout/networks/long-run.npz" --rounds $((goal - played)) --seed "$played")
  for setting in format=3 width=256 move_width=128 critic_width=256 \
    batch_size=8192 batches=4 "rate=$rate" gae_lambda=0.8 entropy=0.012 averaging=0.15 \
    open_sides=0.1 house_rules=0.05 casual=0.3 greedy=0.04 erratic=0.05; do
    recipe+=(--set "$setting")
  done
fi
PYTHONPATH="$folder/code/src" exec nice -n 19 "$checkout/.venv/bin/python" -m blackace train \
  "$folder" --report-every 600 --deals 3000 ${recipe[@]+"${recipe[@]}"}
