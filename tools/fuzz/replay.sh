#!/usr/bin/env bash
# Run every fuzzer here briefly, from a fixed seed: tools/fuzz/replay.sh [PYTHON]
# An input that fails is kept in build/fuzz/. Give its path to its fuzzer to see it fail again.
set -uo pipefail
cd "$(dirname "$0")/../.."
mkdir -p build/fuzz
export PYTHONHASHSEED=0
status=0

for fuzzer in $(grep -l __main__ tools/fuzz/*.py); do
    kept=build/fuzz/$(basename "$fuzzer" .py)
    # Without -len_control=0, a short run would try only inputs of a few bytes.
    if "${1:-python}" "$fuzzer" -seed=1 -runs=3000 -max_total_time=20 -timeout=30 -len_control=0 \
        -artifact_prefix="$kept-" >"$kept.log" 2>&1; then
        echo "$fuzzer: $(grep '^Done' "$kept.log")"
    else
        tail -n 40 "$kept.log"
        echo "$fuzzer FAILED"
        status=1
    fi
done
exit $status
