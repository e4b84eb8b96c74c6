#!/bin/sh
# Compiles the payloads of each FOLDER into its x86/ and x64/, with MinGW-w64.
#
# usage, from the top of the project: patches/compile.sh FOLDER...
#
# Subfolders count too, but one with a main.c is a program for the host, and no payload.
set -eu

flags='-std=c11 -I. -Os -ffreestanding -ffunction-sections -fno-ident -fno-jump-tables
       -fno-stack-protector -fno-tree-loop-distribute-patterns
       -Wall -Wextra -Wconversion -Wframe-larger-than=4000 -Werror'

# shellcheck disable=SC2086 # $flags is a list
compile() {
    # Only a source that speaks of `double` or `float` gets the floating-point registers.
    registers=-mgeneral-regs-only
    if grep -qwE 'double|float' "$2"; then
        registers=
    fi
    case $1 in
    x86) i686-w64-mingw32-gcc $flags $registers -march=i386 -mpreferred-stack-boundary=2 \
        -mno-stack-arg-probe -fomit-frame-pointer -fno-asynchronous-unwind-tables -c "$2" -o "$3" ;;
    x64) x86_64-w64-mingw32-gcc $flags $registers -mcmodel=small -c "$2" -o "$3" ;;
    esac
}

compile_folder() {
    mkdir -p "$1/$2"
    made=
    for source in "$1"/*.c "$1"/*/*.c; do
        if [ ! -f "$source" ] || [ -f "${source%/*}/main.c" ]; then
            continue
        fi
        name=${source##*/}
        object=$1/$2/${name%.c}.o
        case $made in *"/$name/"*)
            echo "$source: another source also makes $object; rename one" >&2
            exit 1
            ;;
        esac
        made=$made/$name/
        # A compiler that fails removes its output, which must not be the last good object.
        compile "$2" "$source" "$object.part"
        mv "$object.part" "$object"
    done
}

for folder in "$@"; do
    compile_folder "$folder" x86
    compile_folder "$folder" x64
done
