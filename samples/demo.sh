#!/bin/sh
# `make demo`: gives both sample games every patch, in BUILD/demo, and says what they gained.
set -eu
rm -rf "$1/demo"
mkdir "$1/demo"
cp samples/mines/mines.exe samples/klondike/klondike.exe "$1/demo"
cd "$1/demo"
PATH=..:$PATH

show() {
    printf '$ %s\n' "$*"
    "$@"
}

for game in mines klondike; do
    echo "\$ patcher $game.exe --all"
    patcher $game.exe --all >$game.txt
    grep -Ev '^ +[a-z_]+ +0x' $game.txt # all but the addresses of the globals
    show patcher verify ${game}_plus.exe
    patcher revert ${game}_plus.exe -o reverted.exe --force >/dev/null
    cmp $game.exe reverted.exe
    printf 'Reverting it gives back %s.exe, byte for byte.\n\n' $game
done
echo "To play, run mines_plus.exe or klondike_plus.exe in $1/demo, on Windows or under Wine."
