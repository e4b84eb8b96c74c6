# shellcheck shell=sh disable=SC2154
# Failures and deaths at every system call. faulty_os.c makes them; run.sh has the helpers.

# at_every_call FAULT OLD ARGUMENT...: OLD is what out.exe holds before each run, if anything.
# Afterwards out.exe must be as before or else right, and only a kill may leave a temporary file.
at_every_call() {
    fault=$1 old=$2
    shift 2
    call=0 status=0
    while [ $status != 99 ]; do
        call=$((call + 1))
        rm -f out.exe .patcher-*.tmp
        [ -z "$old" ] || echo "$old" >out.exe
        status=0
        FAULT=$fault FAULT_AT=$call patcher-faulty "$@" >../out 2>../errors || status=$?
        case $fault:$status in
        *:0 | *:99) same out.exe "$right" ;;
        error:5) says errors 'patcher: ' ;;
        kill:137 | terminate:143) ;;
        *) fail "call $call gave $status" ;;
        esac
        cmp -s out.exe "$right" || { [ -z "$old" ] && [ ! -e out.exe ]; } ||
            { [ -n "$old" ] && [ "$(cat out.exe)" = "$old" ]; } || fail "call $call spoiled out.exe"
        rm -f out.exe
        [ "$fault" != kill ] || rm -f .patcher-*.tmp
        holds game.exe
    done
    [ $call -gt 12 ] || fail "only $call calls were tried"
}

patching_and_reverting() {
    right=../right.exe
    at_every_call "$1" '' game.exe -o out.exe
    at_every_call "$1" old game.exe -o out.exe --force
    right=game.exe
    at_every_call "$1" old revert ../right.exe -o out.exe --force
}

test_a_failure_of_any_call_loses_nothing() {
    patching_and_reverting error
}

test_a_kill_at_any_call_leaves_no_partial_out() {
    patching_and_reverting kill
}

test_a_termination_at_any_call_leaves_no_temporary_file_either() {
    patching_and_reverting terminate
}

test_an_identical_run_may_finish_at_any_call() {
    right=../right.exe
    at_every_call twin '' game.exe -o out.exe
}

test_short_and_interrupted_transfers_are_carried_on() {
    exits 0 env FAULT=short patcher-faulty game.exe -o out.exe
    same out.exe ../right.exe
}

test_a_file_system_without_links_works() {
    exits 0 env FAULT=no-links patcher-faulty game.exe -o out.exe
    same out.exe ../right.exe
    holds game.exe out.exe
}

test_a_file_size_limit_harms_nothing() {
    echo old >out.exe
    exits 5 sh -c 'ulimit -f 4 && exec patcher game.exe -o out.exe --force'
    says errors 'cannot write out.exe'
    [ "$(cat out.exe)" = old ]
    holds game.exe out.exe
}

test_a_full_disk_harms_nothing() {
    mkdir disk
    on_small_disk='mount -t tmpfs -o size=8k none disk'
    unshare -rm sh -c "$on_small_disk" 2>/dev/null || skip 'no small disk can be mounted here'
    exits 0 unshare -rm sh -c "$on_small_disk && echo old >disk/out.exe &&
        ! patcher game.exe -o disk/out.exe --force && ls -A disk && cat disk/out.exe"
    says errors 'No space left'
    [ "$(tr '\n' ' ' <../out)" = 'out.exe old ' ]
}
