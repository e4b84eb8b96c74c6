#!/bin/sh
# `make demo`: gives both sample games every patch, in BUILD/demo, and says what they gained.
set -eu
rm -rf "$1/demo"
mkdir "$1/demo"
cp samples/mines/mines.exe samples/klondike/klondike.exe "$1/demo"
cd "$1/demo"
PATH=..:$PATH

# demo GAME GLOBAL: of all the globals' addresses, it shows only that one.
demo() {
    echo "\$ patcher $1.exe --all -o $1_plus.exe"
    patcher "$1.exe" --all -o "$1_plus.exe" >report.txt
    sed '/^Globals/,$d' report.txt
    awk -v name="$2" '$2 == name { print "Other programs can read " name " at " $1 "." }' report.txt
    patcher verify "$1_plus.exe" >/dev/null
    patcher revert "$1_plus.exe" -o reverted.exe --force >/dev/null
    cmp "$1.exe" reverted.exe
    printf 'It verifies, and reverting it gives back %s.exe byte for byte.\n\n' "$1"
    rm report.txt reverted.exe
}

demo mines mine_hits
demo klondike score
echo "To play, run mines_plus.exe or klondike_plus.exe in $1/demo, on Windows or under Wine."
