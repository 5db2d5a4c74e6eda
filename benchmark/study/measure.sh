#!/usr/bin/env bash
# The cases and settings of the published results, fixed before they were played.
# See docs/results/README.md.
#
#   measure.sh editorial [OPTION]...
#   measure.sh math --dataset FILE [OPTION]...
#
# Options go to `recipe bench run`, and win over those here.
set -euo pipefail

part=${1:-}
case $part in
  editorial)
    # Work on the prompts uses other recipes, never the examples of these.
    cases=(--runs 2 --shards 3 --conditions concat,sharded,recipe,revise,recipe-repair --repairs 2)
    cases+=(--judge local --max-output-tokens 400)
    for job in company-results science-study court-report council-decision; do
      cases+=(--recipe "$job-en" --recipe "$job-ja")
    done
    ;;
  math)
    cases=(--runs 1 --shards 2 --conditions concat,sharded,recipe,revise)
    cases+=(--task math --limit 52 --seed 1 --max-output-tokens 500)
    ;;
  *)
    echo "Name a part: editorial or math." >&2
    exit 2
    ;;
esac
exec recipe bench run "${cases[@]}" --temperature 1 --out "results/$part" "${@:2}"
