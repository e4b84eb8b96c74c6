# shellcheck shell=sh disable=SC2154
# Commands with several outputs, among real links and permissions. run.sh has the helpers.

# clashes TEXT ARGUMENT...: even with --force it is wrong usage, and so is its dry run.
clashes() {
    text=$1
    shift
    exits 2 patcher "$@" --force
    says errors "$text"
    exits 2 patcher "$@" --force --dry-run
    says errors "$text"
}

# is_foreseen TEXT ARGUMENT...: the run is refused, and its dry run says that it would be.
is_foreseen() {
    text=$1
    shift
    exits 5 unprivileged patcher "$@" --force
    says errors "$text"
    exits 0 unprivileged patcher "$@" --force --dry-run
    says out "would be refused: $text"
}

test_a_new_game_and_its_map_never_share_a_file() {
    mkdir sub
    ln -s . here
    for map in a.exe ./a.exe sub/../a.exe "$PWD/a.exe" here/a.exe; do
        clashes 'name one file' game.exe -o a.exe --map "$map"
    done
    clashes 'name one file' game.exe -o new/ --map here/new/game_safe.exe
    clashes 'both a file and the folder' game.exe -o new/deep/ --map here/new
    holds game.exe here sub
}

test_an_old_output_and_a_map_that_is_a_link_to_it_are_refused() {
    echo old >a.exe
    ln -s a.exe soft
    ln a.exe hard
    for link in soft hard; do
        clashes 'name one file' game.exe -o a.exe --map $link
        clashes 'name one file' game.exe -o $link --map a.exe
    done
    [ "$(cat a.exe soft hard | uniq)" = old ]
    holds a.exe game.exe hard soft
}

test_a_map_never_replaces_the_input_by_any_name() {
    ln -s game.exe soft.exe
    ln game.exe hard.exe
    for name in game.exe ./game.exe "$PWD/game.exe" soft.exe hard.exe; do
        clashes 'would replace the input' game.exe --map "$name"
        clashes 'would replace the input' "$name" --map game.exe
    done
    clashes 'would replace the input' game.exe -o new/ --map new/../game.exe
    holds game.exe hard.exe soft.exe
}

test_a_game_is_patched_in_place_with_a_map_beside_it() {
    exits 0 patcher game.exe -o game.exe --map game.map --force
    same game.exe ../right.exe
    grep -q ' site safe$' game.map
}

test_diff_never_writes_its_table_over_an_input() {
    printf '>game.exe\n' >edits
    bytes=$(patcher names game.exe | sed -n 's/^site .* 0x[0-9a-f]*\([0-9a-f]\{4\}\) \(..\).*/\1:\2/p')
    echo "$bytes" | sed -n '1s/$/->cc/p' >>edits
    exits 0 patcher diff game.exe edits -o ../fine.patch
    ln -s edits soft.patch
    ln game.exe hard.patch
    for table in soft.patch hard.patch; do
        exits 2 patcher diff game.exe edits -o $table --force
        says errors 'would replace the input'
    done
    [ -h soft.patch ]
    same hard.patch game.exe
    holds edits game.exe hard.patch soft.patch
}

test_a_bad_path_is_found_before_anything_is_written_and_in_a_dry_run() {
    unprivileged true || skip 'root cannot give up its rights here'
    mkdir locked
    chmod 555 locked
    ln -s nowhere dangling
    long=$(printf '%0300d' 0)
    is_foreseen 'cannot write locked/new/deep/game_safe.exe: Permission' game.exe -o locked/new/deep/
    is_foreseen 'cannot make the folder dangling/' game.exe -o dangling/
    for map in missing/m missing/../m missing/ locked/m locked game.exe/m dangling "new/$long"; do
        is_foreseen "cannot write $map: " game.exe -o new/ --map "$map"
    done
    exits 5 unprivileged patcher new winmine locked/mine
    exits 5 unprivileged patcher revert ../right.exe -o locked/new/
    holds dangling game.exe locked
}

test_new_writes_nothing_while_one_of_its_folders_cannot_be_made() {
    mkdir mine
    echo old >mine/patches
    exits 5 patcher new winmine mine
    holds game.exe mine mine/patches
}

test_only_programs_and_scripts_are_written_executable() {
    exits 0 patcher new winmine mine
    exits 0 patcher game.exe -o out.exe --map out.map
    [ "$(find mine out.* -type f -perm -100 | sort | tr '\n' ' ')" = 'mine/compile.sh out.exe ' ]
}

test_a_map_may_go_into_a_folder_that_the_run_makes() {
    exits 0 patcher game.exe -o new/deep/ --map ./new/m.txt
    holds game.exe new new/deep new/deep/game_safe.exe new/m.txt
}

test_a_failure_of_any_call_names_the_files_that_were_written() {
    call=0 status=0 halfway=0
    while [ $status != 99 ]; do
        call=$((call + 1))
        rm -f out.exe map.txt
        status=0
        FAULT_AT=$call patcher-faulty game.exe -o out.exe --map map.txt >../out 2>../errors ||
            status=$?
        if [ $status != 5 ]; then
            continue
        elif [ -e map.txt ]; then
            says errors 'the run wrote out.exe, map.txt.'
        elif [ -e out.exe ]; then
            says errors 'the run wrote out.exe.'
            halfway=$((halfway + 1))
        elif grep -q 'the run wrote' ../errors; then
            fail "call $call claims a file that is not there"
        fi
    done
    [ $halfway != 0 ]
}
