#!/bin/sh
# Builds a sample program with MinGW-w64. For a game, it also writes the build table.
#
# usage, from the top of the project: samples/compile.sh mines|klondike|peek
#                                     samples/compile.sh --list
#
# `make binaries` runs this for each sample whose sources have changed. --list prints the files
# that it writes, each followed by its inputs. The patcher ($PATCHER, or build/patcher) only
# measures the new program, so it may still carry the old table.
set -eu
export LC_ALL=C SOURCE_DATE_EPOCH=0

# borrowed_sources SAMPLE: the sources that it shares with the patches.
borrowed_sources() {
    if [ "$1" = klondike ]; then
        echo patches/sol/deck/*.c patches/sol/helpers/card_cache.c patches/sol/helpers/cascade.c \
            patches/sol/helpers/own_cards.c patches/sol/helpers/painter.c
    fi
}

if [ "$1" = --list ]; then
    for table in samples/*/sample.build; do
        folder=${table%/*}
        pictures=$(find "$folder" -name '*.bmp' | sort | tr '\n' ' ')
        for output in "$table" "$folder/${folder##*/}.exe"; do
            echo "$output" "$folder"/*.c "$folder"/*.s "$folder"/*.rc "$pictures$folder/compile.sh" \
                samples/compile.sh samples/measure.sh "$(borrowed_sources "${folder##*/}")"
        done
    done
    for output in samples/peek/peek.exe samples/peek/peek64.exe; do
        echo $output samples/peek/peek.c samples/compile.sh
    done
    exit
fi

tools=i686-w64-mingw32
flags='-std=c11 -I. -Os -fno-ident -Wall -Wextra -Wconversion -Werror -Wl,--no-insert-timestamp'

# shellcheck disable=SC2086 # $peek is a list
if [ "$1" = peek ]; then
    peek="$flags -s -D__USE_MINGW_ANSI_STDIO=0 -DPSAPI_VERSION=1 samples/peek/peek.c -lpsapi"
    $tools-gcc $peek -o samples/peek/peek.exe
    x86_64-w64-mingw32-gcc $peek -o samples/peek/peek64.exe
    chmod -x samples/peek/*.exe # they are no programs for this host
    exit
fi

folder=samples/$1
game=$folder/$1.exe
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unstripped=$work/$1.exe

# link_game [SOURCE or LIBRARY]...: builds the game from its folder and these.
link_game() {
    $tools-windres -I. "$folder"/*.rc "$work/resources.o"
    # shellcheck disable=SC2086 # $flags is a list
    $tools-gcc $flags -ffreestanding -fno-asynchronous-unwind-tables -nostdlib -mwindows \
        -Wl,--entry=_start,--dynamicbase,--nxcompat "$folder"/*.s "$folder"/*.c \
        "$work/resources.o" "$@" -lkernel32 -luser32 -lgdi32 -ladvapi32 -o "$unstripped"
    $tools-strip -o "$game" "$unstripped"
    chmod -x "$game"
}

# shellcheck source=samples/measure.sh
. samples/measure.sh
# shellcheck disable=SC1091 # it is checked by itself
. "$folder/compile.sh" >"$work/sample.build"
cp "$work/sample.build" "$folder/sample.build"
