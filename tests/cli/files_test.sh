# shellcheck shell=sh disable=SC2154
# Awkward inputs and outputs. run.sh has the helpers; ../right.exe is the patched sample.

test_the_sample_patches_verifies_and_reverts() {
    exits 0 patcher game.exe
    says out 'build sample'
    exits 0 patcher verify game_safe.exe
    exits 0 patcher revert game_safe.exe
    same game_safe_original.exe game.exe
    exits 4 patcher verify game.exe
    holds game.exe game_safe.exe game_safe_original.exe
}

test_out_is_not_the_input_by_any_spelling_without_force() {
    mkdir sub
    ln -s game.exe soft.exe
    ln game.exe hard.exe
    for out in game.exe ./game.exe sub/../game.exe "$PWD/game.exe" soft.exe hard.exe; do
        exits 5 patcher game.exe -o "$out"
        says errors --force
    done
    holds game.exe hard.exe soft.exe sub
}

test_force_replaces_a_link_and_not_what_it_leads_to() {
    ln -s game.exe soft.exe
    ln game.exe hard.exe
    for out in soft.exe hard.exe; do
        exits 0 patcher game.exe -o $out --force
        same $out ../right.exe
    done
    holds game.exe hard.exe soft.exe
}

test_force_patches_and_reverts_in_place() {
    exits 0 patcher game.exe -o game.exe --force
    same game.exe ../right.exe
    exits 0 patcher revert game.exe -o ./game.exe --force
    holds game.exe
}

test_out_that_is_no_regular_file_is_never_replaced() {
    mkfifo fifo
    ln -s nowhere dangling
    ln -s loop loop
    for out in fifo dangling loop missing/out.exe game.exe/out.exe; do
        exits 5 patcher game.exe -o $out --force
        says errors "cannot write $out"
    done
    [ -p fifo ]
    [ -h dangling ]
    holds dangling fifo game.exe loop
}

test_a_read_only_directory_is_reported_and_left_alone() {
    unprivileged true || skip 'root cannot give up its rights here'
    mkdir locked
    echo old >locked/old.exe
    chmod 555 locked
    exits 5 unprivileged patcher game.exe -o locked/new.exe
    says errors 'Permission denied'
    exits 5 unprivileged patcher game.exe -o locked/old.exe --force
    [ "$(cat locked/old.exe)" = old ]
    holds game.exe locked locked/old.exe
}

test_out_may_be_a_folder_which_is_made_if_need_be() {
    mkdir old
    exits 0 patcher game.exe -o old
    exits 0 patcher game.exe -o new/deeper/
    same new/deeper/game_safe.exe ../right.exe
    exits 5 patcher game.exe -o game.exe/
    holds game.exe new new/deeper new/deeper/game_safe.exe old old/game_safe.exe
}

test_the_output_of_a_read_only_place_or_a_folder_goes_to_the_current_folder() {
    unprivileged true || skip 'root cannot give up its rights here'
    mkdir -p disc/I386 disc/private
    cp game.exe disc/I386/WINMINE.EXE
    ln -s .. disc/loop
    mkfifo disc/sol.exe
    chmod 555 disc/I386
    chmod 000 disc/private
    exits 0 unprivileged patcher disc/I386/WINMINE.EXE
    same WINMINE_safe.exe ../right.exe
    rm WINMINE_safe.exe
    exits 0 unprivileged patcher disc
    same winmine_safe.exe ../right.exe
    chmod 755 disc/private
}

test_identical_runs_side_by_side_all_succeed() {
    for round in 1 2 3 4 5 6 7 8 9 10; do
        for run in 1 2 3 4 5 6 7 8; do
            patcher game.exe -o "$round/" >/dev/null || echo "$run" >>failures &
        done
        wait
        same $round/game_safe.exe ../right.exe
    done
    [ ! -e failures ]
}

test_a_read_only_input_gives_a_writable_output() {
    unprivileged true || skip 'root cannot give up its rights here'
    chmod 444 game.exe
    exits 0 unprivileged patcher game.exe -o out.exe
    unprivileged test -w out.exe
    chmod 000 out.exe
    exits 5 unprivileged patcher verify out.exe
    holds game.exe out.exe
}

test_a_longer_file_is_replaced_whole() {
    cat game.exe game.exe game.exe >out.exe
    exits 5 patcher game.exe -o out.exe
    exits 0 patcher game.exe -o out.exe --force
    same out.exe ../right.exe
}

test_an_input_that_is_no_regular_file_is_not_read() {
    mkfifo fifo
    for input in fifo /dev/zero missing; do
        for command in '' info verify revert; do
            # shellcheck disable=SC2086 # an empty command is no word
            exits 5 patcher $command $input
            says errors "cannot read $input"
        done
    done
    holds fifo game.exe
}

test_empty_truncated_and_huge_inputs_are_refused() {
    : >empty
    dd if=game.exe of=cut bs=2000 count=1 2>/dev/null
    dd if=/dev/null of=huge bs=1 seek=268435457 2>/dev/null
    exits 3 patcher empty
    says errors 'It is empty'
    exits 3 patcher cut
    says errors truncated
    exits 3 patcher huge
    says errors '256 MiB'
    holds cut empty game.exe huge
}

test_names_with_spaces_dashes_capitals_and_no_extension() {
    for name in 'my game.exe' -game.exe GAME2.EXE bare list; do
        cp -- game.exe "$name"
        exits 0 patcher -- "$name"
        same "${name%.[eE][xX][eE]}_safe.exe" ../right.exe
    done
    exits 0 patcher game.exe -o -out.exe
    exits 0 patcher verify -- -out.exe
    exits 2 patcher -game.exe
}

test_a_closed_standard_output_never_ends_up_in_the_file() {
    status=0
    patcher game.exe -o out.exe >&- 2>/dev/null || status=$?
    [ $status = 5 ]
    same out.exe ../right.exe
}

test_a_loop_of_links_neither_hides_a_game_nor_is_hidden() {
    mkdir folder
    for name in a b c d e f g h; do
        ln -s . folder/$name
    done
    ln -s I386 folder/I386
    exits 3 patcher folder
    says errors 'folder/I386 could not be searched. It cannot be read: Too many levels'
    cp game.exe folder/winmine.exe
    exits 0 patcher folder -o out.exe
    same out.exe ../right.exe
}

test_a_subfolder_that_may_not_be_read_is_named() {
    unprivileged true || skip 'root cannot give up its rights here'
    mkdir -p folder/private
    chmod 0 folder/private
    exits 3 unprivileged patcher folder
    chmod 700 folder/private
    says errors 'folder/private could not be searched. It cannot be read: Permission denied'
}
