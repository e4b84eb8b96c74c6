#!/bin/sh
# Fuzzes parsers, starting from forged inputs and our own samples. `make fuzz` calls this.
#
# usage: tests/fuzz/run.sh BUILD 'LIBFUZZER FLAGS' TARGET...
#
# A finding lands in BUILD/fuzz/. `FUZZ_TARGET=TARGET BUILD/fuzz/fuzzer FILE` replays it. Once it
# is fixed, keep its cause as a unit test.
set -eu
build=$1
flags=$2
shift 2
seeds=$build/fuzz/seeds
for target in pe version tables object record cabinet szdd zip disc picture res edits extract \
    raw extractor deflate64 cue replay; do
    mkdir -p "$seeds/$target" "$build/fuzz/corpus/$target"
done
"$build/fuzz-seeds" "$seeds"
cp samples/*/*.exe "$seeds/pe"
cp samples/*/*.exe "$seeds/extract"
for table in patches/common/*.patch patches/winmine/*/*.patch tests/compatibility/*/*.patch; do
    cp "$table" "$seeds/tables/$(echo "$table" | tr / -)"
done
for machine in x86 x64; do
    for object in patches/common/"$machine"/*.o patches/winmine/*/"$machine"/*.o; do
        cp "$object" "$seeds/object/$machine-${object##*/}"
    done
done
cp tests/compatibility/*.exe "$seeds/record"
cp tests/compatibility/*.rawvf "$seeds/replay"

for target in "$@"; do
    log=$build/fuzz/$target.log
    # shellcheck disable=SC2086 # $flags is a list
    FUZZ_TARGET=$target "$build/fuzz/fuzzer" $flags -timeout=20 -max_len=32768 \
        -artifact_prefix="$build/fuzz/$target-" "$build/fuzz/corpus/$target" "$seeds/$target" \
        2>"$log" || { tail -n 60 "$log"; exit 1; }
    echo "fuzz $target: $(grep '^Done' "$log")"
done
