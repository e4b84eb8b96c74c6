#!/bin/sh
# Runs the command-line tests against the real file system: every test_* function in *_test.sh.
#
# usage, from the top of the project: tests/cli/run.sh BUILD
#
# Each test runs under `set -e` in an empty directory that holds the sample as game.exe.
root=$PWD
build=$(cd "$1" && pwd)
scratch=$build/cli-tests
PATH=$build:$PATH
LC_ALL=C
export LC_ALL
sample=$root/samples/mines/mines.exe

fail() {
    echo "$*" >&2
    exit 1
}

skip() {
    echo "$*" >&2
    exit 77
}

# Root may write anywhere, so it gives that power up first.
unprivileged() {
    if [ "$(id -u)" = 0 ]; then
        setpriv --bounding-set -dac_override,-dac_read_search "$@"
    else
        "$@"
    fi
}

# exits STATUS COMMAND...: runs it, and keeps what it printed for `says`.
exits() {
    wanted=$1
    shift
    status=0
    "$@" >"$scratch/out" 2>"$scratch/errors" || status=$?
    [ $status = "$wanted" ] || fail "$* gave $status, not $wanted: $(cat "$scratch/errors")"
}

# says out|errors TEXT
says() {
    grep -qF -- "$2" "$scratch/$1" || fail "'$2' is not in: $(cat "$scratch/$1")"
}

same() {
    cmp -s -- "$1" "$2" || fail "$1 differs from $2"
}

# holds NAME...: the directory has just these files, in this order, and game.exe is whole.
holds() {
    found=$(find . ! -name . | sed 's|^\./||' | sort | tr '\n' ' ')
    [ "$found" = "$* " ] || fail "the directory holds: $found"
    same game.exe "$sample"
}

passed=0 failed=0 skipped=0
for file in "$root"/tests/cli/*_test.sh; do
    # shellcheck disable=SC1090 # each is checked by itself
    . "$file"
    # shellcheck disable=SC2013 # names have no spaces
    for name in $(sed -n 's/^\(test_[a-z0-9_]*\)().*/\1/p' "$file"); do
        [ ! -d "$scratch" ] || chmod -R u+w "$scratch"
        rm -rf "$scratch"
        mkdir -p "$scratch/work"
        (
            set -e
            cd "$scratch/work"
            cp "$sample" game.exe
            patcher game.exe -o ../right.exe >/dev/null
            "$name"
        ) 2>"$scratch/log"
        case $? in
        0) passed=$((passed + 1)) ;;
        77) skipped=$((skipped + 1)) && echo "SKIP $name: $(cat "$scratch/log")" ;;
        *) failed=$((failed + 1)) && echo "FAIL $name: $(cat "$scratch/log")" ;;
        esac
    done
done
echo "cli: $passed passed, $failed failed, $skipped skipped"
[ $failed = 0 ] && [ $passed != 0 ]
