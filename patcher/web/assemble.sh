#!/bin/sh
# Prints the page as one file: each "@NAME" line of page.html becomes that file's contents, and
# each "@base64 PATH" line becomes that file of the project in base64.
#
# usage, from the top of the project: patcher/web/assemble.sh ENGINE.wasm
set -eu
here=${0%/*}
while IFS= read -r line; do
    case $line in
    @engine.wasm) base64 <"$1" ;;
    '@base64 '*) base64 <"${line#@base64 }" ;;
    @*) cat "$here/${line#@}" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$here/page.html"
