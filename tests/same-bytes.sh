#!/bin/sh
# Checks that another build of the patcher writes what the native one does, and can undo it.
#
# usage, from the top of the project: tests/same-bytes.sh BUILD COMMAND...
set -eu
build=$1
shift
games=${PATCHER_GAMES:-$HOME/.cache/patcher/games}
passed=0 skipped=0

same_bytes() {
    for choice in --force --all; do
        "$build/patcher" "$game" $choice --force -o "$build/native.exe" >/dev/null
        "$@" "$game" $choice --force -o "$build/other.exe" >/dev/null
        cmp "$build/native.exe" "$build/other.exe"
        "$@" revert "$build/native.exe" --force -o "$build/other.exe" >/dev/null
        cmp "$game" "$build/other.exe"
    done
    passed=$((passed + 1))
}

game=samples/mines/mines.exe
same_bytes "$@"
for table in patches/*/builds/*.build; do
    game=$games/$(echo "$table" | sed 's|patches/\(.*\)/builds/\(.*\).build|\1-\2-en.exe|')
    if [ -f "$game" ]; then
        same_bytes "$@"
    else
        echo "skipped: missing ${game##*/}"
        skipped=$((skipped + 1))
    fi
done
echo "same-bytes: $passed passed, 0 failed, $skipped skipped"
