# shellcheck shell=sh disable=SC2154
# The check that ties each committed payload and sample to its sources, on a copy of them.

copy_the_sources() {
    mkdir patcher
    cp -R "$root/patches" "$root/samples" .
    cp -R "$root/patcher/embed" patcher
}

# finds_only FILE...: the check fails, and names just these.
finds_only() {
    exits 1 sh patcher/embed/binaries.sh "$build" check
    found=$(cut -d ' ' -f 1 "$scratch/errors" | tr '\n' ' ')
    [ "$found" = "$* " ] || fail "it names: $found"
}

test_a_changed_missing_or_stray_object_is_named() {
    copy_the_sources
    exits 0 sh patcher/embed/binaries.sh "$build" check
    printf '\r' >>patches/common/x64/runtime.o
    rm patches/common/x86/words.o
    cp patches/common/x86/runtime.o patches/common/x86/stray.o
    finds_only patches/common/x86/stray.o patches/common/x64/runtime.o patches/common/x86/words.o
    says errors 'runtime.o is not what its sources made'
}

test_a_changed_source_or_header_makes_just_its_own_objects_stale() {
    copy_the_sources
    echo >>patches/common/help_page.h
    echo >>samples/peek/peek.c
    finds_only patches/common/x86/help.o patches/common/x64/help.o \
        patches/common/x86/help_page.o patches/common/x64/help_page.o \
        samples/peek/peek.exe samples/peek/peek64.exe
    says errors 'help.o is stale'
}

test_a_source_checked_out_with_crlf_is_not_stale() {
    copy_the_sources
    sed "s/\$/$(printf '\r')/" "$root/patches/common/help.c" >patches/common/help.c
    exits 0 sh patcher/embed/binaries.sh "$build" check
}
