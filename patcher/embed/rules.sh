#!/bin/sh
# Writes BUILD/rules.mk and prints its path. The Makefile includes that file.
#
# usage, from the top of the project: rules.sh BUILD
#
# GNU make and BSD make have no common way to write a pattern rule or to list a folder, so this
# spells out a rule for each source, and these lists:
#
#   OBJECTS.FOLDER   the objects of a folder's sources, such as $(OBJECTS.pe/base)
#   TABLES           the tables and language files that are built into the program
#   PAYLOADS         the objects that are built into it
#
# shellcheck disable=SC2016 # the dollar signs in single quotes are make's
set -eu
export LC_ALL=C
rules=$1/rules.mk

print_folder() {
    for source in "$1"/*.c; do
        [ -f "$source" ] || continue
        stem="\$(OBJ)/${source%.c}"
        printf 'OBJECTS.%s += %s.o\n' "$1" "$stem"
        printf '%s.o: %s\n\t@mkdir -p $(@D)\n\t$(COMPILE) -o $@ %s\n' "$stem" "$source" "$source"
        printf -- '-include %s.d\n' "$stem"
    done
}

# The catalog sorts patches by name on every run, which is quickest if they are in order already.
list_patches() {
    printf '%s\n' patches/*/*.patch patches/*/*/*.patch | sed 's|.*/\(.*\)\.patch|\1 &|' | sort |
        cut -d ' ' -f 2
}

print_rules() {
    for folder in pe pe/*/ patcher patcher/*/ patches/*/ patches/*/*/ tests/*/ tests/games/files; do
        print_folder "${folder%/}"
    done
    for table in patches/*/*.game patches/*/*.stages patches/*/builds/*.build samples/*/*.build \
        $(list_patches) patches/languages/*.txt; do
        [ ! -f "$table" ] || printf 'TABLES += %s\n' "$table"
    done
    for object in patches/*/x??/*.o patches/*/*/x??/*.o; do
        [ ! -f "$object" ] || printf 'PAYLOADS += %s\n' "$object"
    done
}

# Programs are linked again when this file changes, so it changes only when files come or go.
text=$(print_rules)
if [ ! -f "$rules" ] || [ "$text" != "$(cat "$rules")" ]; then
    mkdir -p "$1"
    printf '%s\n' "$text" >"$rules.$$"
    mv "$rules.$$" "$rules"
fi
echo "$rules"
