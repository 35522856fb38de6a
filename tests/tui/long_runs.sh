#!/bin/bash
# The long runs of test_hostile.py: random keys, clicks and
# resizes under ASan and UBSan, and kill -9 at random moments. Run ./bootstrap check first.
#
#   tests/tui/long_runs.sh [EVENTS [KILLS [SEED]]]
set -euo pipefail

source=$(cd "$(dirname "$0")/../.." && pwd)
export GONGZHU_EVENTS=${1:-100000} GONGZHU_KILLS=${2:-200} GONGZHU_SEED=${3:-1}
export GONGZHU_BUILD=$source/build-hostile PYTHONPATH=$source/tests/support
export ASAN_OPTIONS=exitcode=86 UBSAN_OPTIONS=exitcode=86:print_stacktrace=1

mkdir -p "$GONGZHU_BUILD"
cd "$GONGZHU_BUILD"
[ -f Makefile ] || "$source/configure" --quiet --without-openblas CC=clang \
    CFLAGS='-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all'
make --silent
python3 -B "$source/tests/tui/test_hostile.py"
