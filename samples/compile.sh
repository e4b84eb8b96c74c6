#!/bin/sh
# Builds the sample programs with MinGW-w64, and writes the sample game's build table.
#
# usage, from the top of the project, after make: samples/compile.sh
#
# The patcher ($PATCHER, or build/patcher) only measures the new file, so it may still carry the
# old table. Run make again afterwards to embed the new one.
set -eu
export LC_ALL=C SOURCE_DATE_EPOCH=0

patcher=${PATCHER:-build/patcher}
game=samples/mines/mines.exe
tools=i686-w64-mingw32
flags='-std=c11 -I. -Os -fno-ident -Wall -Wextra -Wconversion -Werror -Wl,--no-insert-timestamp'

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unstripped=$work/mines.exe

# shellcheck disable=SC2086 # $flags is a list
compile() {
    $tools-windres -I. samples/mines/mines.rc "$work/resources.o"
    $tools-gcc $flags -ffreestanding -fno-asynchronous-unwind-tables -nostdlib -mwindows \
        -Wl,--entry=_start,--dynamicbase,--nxcompat samples/mines/*.c "$work/resources.o" \
        -lkernel32 -luser32 -lgdi32 -ladvapi32 -o "$unstripped"
    $tools-strip -o $game "$unstripped"

    peek="$flags -s -D__USE_MINGW_ANSI_STDIO=0 -DPSAPI_VERSION=1 samples/peek/peek.c -lpsapi"
    $tools-gcc $peek -o samples/peek/peek.exe
    x86_64-w64-mingw32-gcc $peek -o samples/peek/peek64.exe
    chmod -x $game samples/peek/*.exe # they are no programs for this host
}

# name KEYWORD NAME [TYPE]: a line that gives the address of a C function or variable.
name() {
    address=$($tools-nm "$unstripped" | sed -n "s/^\([0-9a-f]*\) . _$2\(@[0-9]*\)\{0,1\}\$/\1/p")
    printf '%-8s %-14s 0x%s%s\n' "$1" "$2" "${address:?no symbol $2}" "${3:+ $3}"
}

# sites NAME: a line for each call of a function.
sites() {
    $tools-objdump -d "$unstripped" | awk -F '\t' -v name="$1" '
        $3 ~ "^(call|jmp) .*<_" name "@[0-9]+>$" {
            gsub(/[ :]/, "", $1); sub(/ +$/, "", $2)
            printf "site     %-14s call 0x00%s %s\n", name, $1, $2
        }'
}

# section_end NAME: the address after a section's last byte.
section_end() {
    echo $(($($tools-objdump -h $game | awk -v name="$1" '$2 == name { print "0x" $4 "+0x" $3 }')))
}

# The code cave pads .text to a block of the file. The data is the last kilobyte of the page that
# the variables are in.
free_space() {
    code=$(section_end .text)
    data=$(($(section_end .bss) / 4096 * 4096 + 3072))
    [ "$(section_end .bss)" -le $data ]
    printf 'cave     code 0x%08x %d\n' "$code" $((-code & 511))
    printf 'cave     data 0x%08x %d\n' $((data + 64)) 960
    printf 'reserve  %-14s 0x%08x int32\n' mine_hits $data
}

table() {
    printf '# Where things are in the sample game. Written by samples/compile.sh: do not edit.\n\n'
    printf 'game     winmine\nbuild    sample "The sample game of patcher"\nsample\n'
    "$patcher" info --table $game | grep -E '^(machine|base|entry|section|code|edition) '
    echo
    free_space
    echo
    name global board 'bytes 864'
    for variable in width height mines mines_left opened seconds; do
        name global $variable int32
    done
    for symbol in level flood track_pointer; do
        name symbol $symbol
    done
    printf '\n# Only the tests read these.\n'
    for symbol in status face chosen_mines chosen_height chosen_width button_held best_times \
        clock_running cells_to_open; do
        name symbol $symbol
    done
    echo
    for function in step chord mark new_game; do
        sites $function
    done
}

compile
table >"$work/sample.build"
cp "$work/sample.build" samples/mines/sample.build
