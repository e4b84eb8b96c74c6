#!/bin/sh
# Keeps the committed payloads and samples in step with their sources.
#
# usage, from the top of the project: binaries.sh BUILD check|payloads|samples
#
# `check` names each committed file that is stale or has been changed. The others build such files
# again. A checkout has no dates to go by, so patches/binaries.sum holds two sums for each: that of
# the file, and that of everything it was made from.
set -eu
export LC_ALL=C
build=$1
list=patches/binaries.sum

# Each list_ function prints a line for each committed file: its path, and then its inputs.

list_word_names() {
    for part in common sol winmine; do
        echo "patches/$part/word_names.h patches/languages/en.txt"
    done
}

# A folder with a main.c is a program for the host.
list_objects() {
    for source in patches/*/*.c patches/*/*/*.c; do
        folder=${source%/*} name=${source##*/}
        for machine in x86 x64; do
            [ -f "$folder/main.c" ] ||
                echo "$folder/$machine/${name%.c}.o $source patches/compile.sh"
        done
    done
}

list_samples() {
    sh samples/compile.sh --list
}

list_all() {
    list_word_names
    list_objects
    list_samples
}

# outdated KIND: the lines of list_KIND whose files must be built again.
outdated() {
    "list_$1" | "$build/sums" outdated $list
}

# record KIND: stores the sums of those files, and forgets files that are no longer built.
record() {
    {
        "list_$1" | "$build/sums" print
        list_all | cut -d ' ' -f 1 | grep -Fwf - $list || true
    } | sort -s -u -k 3 >"$build/binaries.sum"
    cp "$build/binaries.sum" $list
}

# Prints the committed objects that no source makes.
list_orphans() {
    list_all | cut -d ' ' -f 1 >"$build/binaries.list"
    printf '%s\n' patches/*/x??/*.o patches/*/*/x??/*.o | grep -vxFf "$build/binaries.list" || true
}

make_word_names() {
    for header in $(outdated word_names | cut -d ' ' -f 1); do
        "$build/words" names "$(echo "$header" | cut -d / -f 2)" patches/languages/en.txt \
            >"$build/word_names.h"
        cp "$build/word_names.h" "$header"
    done
}

make_objects() {
    outdated objects | cut -d ' ' -f 2 | sort -u >"$build/binaries.todo"
    sed 's/^/compiling /' "$build/binaries.todo"
    ANNOTATE=no FLAGS='-Wconversion -Werror' xargs -r -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
        patches/compile.sh <"$build/binaries.todo"
    list_orphans | xargs rm -f
}

make_samples() {
    for sample in $(outdated samples | cut -d / -f 2 | sort -u); do
        echo "compiling samples/$sample"
        PATCHER=$build/patcher samples/compile.sh "$sample"
    done
}

check() {
    orphans=$(list_orphans)
    for object in $orphans; do
        echo "$object has no source. Run 'make binaries'." >&2
    done
    list_all | "$build/sums" check $list && [ -z "$orphans" ]
}

case $2 in
check) check ;;
payloads)
    for kind in word_names objects; do
        "make_$kind"
        record $kind
    done
    ;;
samples)
    make_samples
    record samples
    ;;
esac
