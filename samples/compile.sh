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
        -Wl,--entry=_start,--dynamicbase,--nxcompat samples/mines/globals.s samples/mines/*.c \
        "$work/resources.o" -lkernel32 -luser32 -lgdi32 -ladvapi32 -o "$unstripped"
    $tools-strip -o $game "$unstripped"

    peek="$flags -s -D__USE_MINGW_ANSI_STDIO=0 -DPSAPI_VERSION=1 samples/peek/peek.c -lpsapi"
    $tools-gcc $peek -o samples/peek/peek.exe
    x86_64-w64-mingw32-gcc $peek -o samples/peek/peek64.exe
    chmod -x $game samples/peek/*.exe # they are no programs for this host
}

# address_of SYMBOL: in hex digits, without its decoration.
address_of() {
    $tools-nm "$unstripped" | sed -n "s/^\([0-9a-f]*\) . _$1\(@[0-9]*\)\{0,1\}\$/\1/p" | grep .
}

# name KEYWORD NAME [TYPE]: a line that gives the address of a C function or variable.
name() {
    address=$(address_of "$2")
    printf '%-8s %-14s 0x%s%s\n' "$1" "$2" "$address" "${3:+ $3}"
}

# sites NAME KIND SYMBOL: a line for each instruction that refers to a function, or to its slot.
sites() {
    address=$(address_of "$3")
    size=$($tools-nm "$unstripped" | sed -n "s/.* _$3@//p")
    $tools-objdump -d --insn-width=16 "$unstripped" |
        awk -F '\t' -v name="$1" -v kind="$2" -v to="${address#00}" -v size="$size" '
        function number(hex, i, n) {
            for (i = 1; i <= length(hex); i++) n = 16 * n + index("123456789abcdef", substr(hex, i, 1))
            return n
        }
        $3 ~ (kind == "call" ? "^(call|jmp) +" to " " : "0x" to "(,|$)") && !(kind == "indirect" && $3 ~ /^jmp/) {
            gsub(/[ :]/, "", $1); sub(/ +$/, "", $2)
            skipped = kind == "pointer" ? (length($2) + 1) / 3 - 4 : 0
            printf "site     %-14s %-8s 0x%08x %-17s%s\n", name, kind, number($1) + skipped,
                substr($2, 3 * skipped + 1), found++ ? "" : " stdcall " size
        }' | sed 's/ *$//' | grep .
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
    for global in mine_hits hint_x hint_y hint_risk bbbv clicks milliseconds; do
        printf 'reserve  %-14s 0x%08x int32\n' $global $data
        data=$((data + 4))
    done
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
    for symbol in status face level chosen_mines chosen_height chosen_width button_held \
        main_window menu_bar open_cell track_pointer draw_field place_window \
        best_times best_names clock_running; do
        name symbol $symbol
    done
    printf 'const    best_name_size       2\nconst    best_names_are_wide  1\n'
    printf '\n# Only the tests read this.\n'
    name symbol cells_to_open
    echo
    for function in step chord mark flood new_game load_settings paint; do
        sites $function call $function
    done
    sites window_proc pointer window_proc
    for pair in draw_tile:BitBlt get_dc:GetDC release_dc:ReleaseDC move_window:MoveWindow \
        peek_message:PeekMessageW post_message:PostMessageW; do
        sites "${pair%:*}" indirect "_imp__${pair#*:}"
    done
}

compile
table >"$work/sample.build"
cp "$work/sample.build" samples/mines/sample.build
