#!/bin/sh
# Compiles a mod's .c and .s files into its x86/ and x64/, with MinGW-w64 or else clang.
#
# usage: sh compile.sh                 in a folder that `patcher new` wrote
#        patches/compile.sh FOLDER...  from the top of the project; a FILE.c is compiled alone
#
# COMPILER=clang chooses the compiler, MACHINES=x86 one processor, and FLAGS adds options.
# ANNOTATE=no leaves out the lines by which patcher checks a mod.
# Subfolders count too, but one with a main.c is a program for the host, and no payload. A source in
# x86/ or x64/ is for that processor. Assembly elsewhere is for whichever it suits.
set -eu

fail() {
    echo "compile.sh: $*" >&2
    exit 1
}

# Sets `compiler` to the command for processor $1.
choose_compiler() {
    target=i686-w64-mingw32
    [ "$1" = x86 ] || target=x86_64-w64-mingw32
    if [ "${COMPILER:-}" != clang ] && command -v "$target-gcc" >/dev/null; then
        compiler="$target-gcc -fno-tree-loop-distribute-patterns -Werror=frame-larger-than=4000"
        x86='-mpreferred-stack-boundary=2'
    else
        compiler="clang --target=$target -Wframe-larger-than=4000 -Werror=frame-larger-than"
        x86=
        echo '#include <windows.h>' | $compiler -E - >/dev/null 2>&1 ||
            fail "there is no compiler for $1. Install MinGW-w64 (Debian: gcc-mingw-w64), or" \
                "clang with MinGW-w64's headers (Debian: clang mingw-w64-common, and" \
                "mingw-w64-i686-dev and mingw-w64-x86-64-dev; Windows: llvm-mingw)."
    fi
    compiler="$compiler -std=c11 -I. -Os -ffreestanding -ffunction-sections -fno-ident
        -fno-jump-tables -fno-stack-protector -Wall -Wextra -Werror=implicit-function-declaration
        ${FLAGS:-}"
    case $1 in
    x86) compiler="$compiler $x86 -march=i386 -mno-stack-arg-probe -fomit-frame-pointer
        -fno-asynchronous-unwind-tables" ;;
    x64) compiler="$compiler -mcmodel=small" ;;
    *) fail "MACHINES may be x86, x64 or both, but not $1." ;;
    esac
}

# Prints the names in file $1 that match $2, as C has them and without their first underscores.
list_names() {
    tr -cs 'A-Za-z0-9_' '\n' <"$1" | grep "$2" | sed 's/^__imp_//; s/^_*//' | grep . | sort -u
}

# Prints, for each common DLL that the compiler has a library for, its functions that object $1 names.
list_exports() {
    names=$(list_names "$1" .)
    for dll in advapi32 comctl32 comdlg32 gdi32 kernel32 msvcrt ole32 shell32 user32 winmm; do
        library=$($compiler -print-file-name="lib$dll.a")
        if [ -f "$library" ]; then
            echo "exports $dll.dll $(list_names "$library" ^__imp_ | grep -Fx "$names" | tr '\n' ' ')"
        fi
    done
}

# Prints what patcher needs to know of source $1 and its object $2 to point out a mod's mistakes.
# These lines go at the end of the object, where other tools ignore them.
annotate() (
    export LC_ALL=C
    echo "source $(tr -d '\r' <"$1" | cksum | cut -d ' ' -f 1)"
    sed -n 's/^WRAPPER_FOR( *\([A-Za-z0-9_]*\) *,[^,]*, *\([A-Za-z0-9_]*\).*/wrapper \2 \1/p' "$1"
    if grep -q command_add "$1"; then
        sed -n 's/^[^/]*\.key *= *\([^,;}"]*\).*/key "\1"/p' "$1" | tr -d '\r' | grep -e "'" -e VK_ || true
    fi
    list_exports "$2"
)

# Compiles source $1 of folder $2 for processor $3.
compile() {
    name=${1##*/}
    object=$2/$3/${name%.*}.o
    case $objects in *"|$object|"*) fail "two sources make $object. Rename $1." ;; esac
    objects="$objects|$object|"
    mkdir -p "$2/$3"
    choose_compiler "$3"
    case $1 in *.s) compiler="$compiler -w -Wno-unused-command-line-argument" ;; esac
    # A compiler that fails removes its output, which must not be the last good object.
    $compiler -c "$1" -o "$object.part" || return
    if [ "${ANNOTATE:-yes}" = yes ]; then
        annotations=$(annotate "$1" "$object.part")
        printf '%s\n' "$annotations" >>"$object.part"
    fi
    mv "$object.part" "$object"
}

assemble() {
    made=
    errors=
    for machine in $machines; do
        choose_compiler "$machine"
        if error=$(compile "$1" "$2" "$machine" 2>&1); then
            made="$made $machine"
            compile "$1" "$2" "$machine"
        else
            name=${1##*/}
            rm -f "$2/$machine/${name%.*}.o"
            errors=$(printf '%s\nFor %s:\n%s' "$errors" "$machine" "$error")
        fi
    done
    [ -n "$made" ] || fail "$1 does not assemble.$errors"
    [ -z "$errors" ] || echo "$1 assembles only for$made."
}

compile_folder() {
    [ -d "$1" ] || fail "there is no folder $1."
    count=0
    for source in "$1"/*.[csS] "$1"/*/*.[csS]; do
        if [ ! -f "$source" ] || [ -f "${source%/*}/main.c" ]; then
            continue
        fi
        case $source in
        "$1"/x86/*) compile "$source" "$1" x86 ;;
        "$1"/x64/*) compile "$source" "$1" x64 ;;
        *.c) for machine in $machines; do compile "$source" "$1" "$machine"; done ;;
        *) assemble "$source" "$1" ;;
        esac
        count=$((count + 1))
    done
    if [ $count = 0 ]; then
        echo "compile.sh: $1 has no .c or .s file. A mod of tables alone needs no compiling." >&2
    else
        echo "Sources compiled in $1: $count"
    fi
}

machines=${MACHINES:-x86 x64}
if [ $# = 0 ]; then
    cd "$(dirname "$0")"
    [ -d patches ] || fail "name the folders to compile, from the top of the project."
    set -- .
fi
for path in "$@"; do
    objects=
    if [ -f "$path" ] && [ "${path%.c}" != "$path" ]; then
        for machine in $machines; do compile "$path" "$(dirname "$path")" "$machine"; done
    else
        compile_folder "$path"
    fi
done
