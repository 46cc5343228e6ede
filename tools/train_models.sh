#!/usr/bin/env bash
# Rebuild the shipped models from the corpora. usage: tools/train_models.sh [SHARED]
set -euo pipefail
corpora=${1:-../shared}/corpora
data=src/gozideh/methods/data

gozideh train -o $data/coverage.json \
    "$corpora"/{pasokh,duc2001,duc2002}-{single,multi}.jsonl \
    "$corpora"/{duc2006,papers,meetings,fiction,advice-fa}.jsonl
gozideh train -o $data/clusters.json --method clusters \
    "$corpora"/{pasokh,duc2001}-{single,multi}.jsonl
