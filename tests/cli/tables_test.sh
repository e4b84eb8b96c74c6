# shellcheck shell=sh disable=SC2154,SC2016
# The built-in tables, and the documents that must agree with them. run.sh has the helpers.

# One row for each build, as docs/builds.md has them.
rows_of_list() {
    patcher list | awk '
        function flush() {
            if (build) printf "| `%s` | `%s` | %s | %s |\n", game, build, text, editions
            build = ""; editions = "None"
        }
        /^[a-z]*: / { flush(); game = $1; sub(/:/, "", game) }
        /^  Patches:/ { listing = 0 }
        /^  Builds:/ { listing = 1 }
        listing && /^    [^ ]/ { flush(); build = $1; text = $0; sub(/^ *[^ ]* */, "", text) }
        sub(/^ *editions: /, "") && !/^none is listed/ { editions = $0 }
        END { flush() }'
}

patch_names() {
    patcher list | sed -n '/^  Patches:/,/^  Builds:/s/^    \([^ ]*\).*/\1/p'
}

test_the_table_of_builds_in_the_manual_is_what_list_says() {
    rows_of_list >listed
    grep '^| `[a-z]*` | `' "$root/docs/builds.md" >documented
    [ "$(wc -l <listed)" -ge 13 ]
    diff listed documented >&2
}

test_every_patch_is_in_the_readme_and_available_on_every_build() {
    for name in $(patch_names); do
        grep -q "\`$name\`" "$root/README.md" || fail "README.md lacks $name"
    done
    ! patcher list | grep unavailable: >&2
}

test_every_option_is_in_the_manual_page_the_reference_and_the_completion() {
    for option in $(patcher --help | tr -c 'a-z-' '\n' | grep '^--[a-z]' | sort -u); do
        grep -q -- "Fl ${option#-}" "$root/docs/patcher.1" || fail "patcher.1 lacks $option"
        grep -q -- "$option" "$root/docs/reference.md" || fail "reference.md lacks $option"
        grep -q -- "$option" "$root/patcher/posix/completion.bash" || fail "completion lacks $option"
    done
}

# Scripts and readers are written against these, so lines may be added there but never changed.
test_released_names_and_addresses_still_hold() {
    for table in "$root"/patches/*/builds/*.build "$root"/samples/*/sample.build; do
        awk '$1 == "game" { game = $2 } $1 == "build" { build = $2 }
             $1 == "global" || $1 == "reserve" { print "global", game, build, $2, $3 }
             $1 == "symbol" || $1 == "site" || $1 == "const" { print "name", game, build, $2 }' "$table"
    done >now
    {
        patch_names | sed 's/^/patch /'
        awk '/^\[/ { part = $1; sub(/^./, "", part); sub(/]/, "", part) }
             $2 == "=" && part != "language" { print "text", part, $1 }' \
            "$root/patches/languages/en.txt"
        awk '$1 == "game" { game = $2 }
             $1 == "colours" { for (i = 3; i <= NF; i++) print "colour", game, $i }' \
            "$root"/patches/*/*.game
    } >>now
    if grep -vxFf now "$root/tests/compatibility/released.txt" >&2; then
        fail 'the lines above no longer hold'
    fi
}

test_the_sample_of_the_first_release_is_still_patched() {
    exits 0 patcher revert "$root/tests/compatibility/record-v1.exe" -o old.exe
    exits 0 patcher old.exe
    says out 'build sample'
    says out '0x00404c00  mine_hits'
}
