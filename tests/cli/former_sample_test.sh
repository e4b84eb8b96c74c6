# shellcheck shell=sh disable=SC2154
# The sample Minesweeper of release 1.1.0 was a different program from today's.

test_the_sample_of_1_1_still_verifies_reverts_and_takes_patches() {
    cp "$root/tests/compatibility/sample-1.1.exe" old.exe
    exits 0 patcher verify old.exe
    exits 0 patcher revert old.exe -o plain.exe
    exits 0 patcher plain.exe --only safe,hint,zoom,stats -o new.exe
    says out 'build sample'
    says out '0x00404c00  mine_hits'
}
