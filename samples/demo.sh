#!/bin/sh
# `make demo`: patches the sample game, verifies it and reverts it, in BUILD/demo.
set -eu
rm -rf "$1/demo"
mkdir "$1/demo"
cp samples/mines/mines.exe "$1/demo"
cd "$1/demo"
PATH=..:$PATH

show() {
    printf '\n$ %s\n' "$*"
    "$@"
}

# The edits, less the lines of their old and new bytes.
printf '\n$ patcher mines.exe --dry-run | grep %s\n' "': '"
patcher mines.exe --dry-run | grep ': '
show patcher mines.exe
show patcher verify mines_safe.exe
show patcher revert mines_safe.exe
show cmp mines.exe mines_safe_original.exe
echo 'The reverted file is identical to the original.'
printf '\nTo play it, run %s/demo/mines_safe.exe on Windows or under Wine.\n' "$1"
