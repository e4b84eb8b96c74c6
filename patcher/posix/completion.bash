# shellcheck shell=bash
# Bash completion for patcher. Games and patch names come from `patcher list`.

_patcher_offer() { # compgen's arguments
    local word
    while IFS= read -r word; do
        COMPREPLY+=("$word")
    done < <(compgen "$@")
}

_patcher() {
    local current=$2 previous=$3 command='' word
    local options='--json --patches --help --version'
    COMPREPLY=()
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in
        list | info | verify | revert | new | names | find | diff | extract) command=${command:-$word} ;;
        esac
    done
    case $command in
    '') options+=' -o --output --with --without --only --all --game --build --dry-run --force --map' ;;
    revert) options+=' -o --output --force' ;;
    diff | extract) options+=' -o --output --force --game --build' ;;
    names | find) options+=' --game --build' ;;
    info) options+=' --table --game --build' ;;
    esac

    case $previous:$current:$command in
    --with:* | --without:* | --only:*)
        word=$("$1" list | sed -n '/^  Patches:/,/^  Builds:/s/^    \([^ ]*\).*/\1/p')
        _patcher_offer -P "${current%"${current##*,}"}" -W "$word" -- "${current##*,}"
        ;;
    *:-*) _patcher_offer -W "$options" -- "$current" ;;
    --game:* | new:* | *:list) _patcher_offer -W "$("$1" list | sed -n 's/^\([^ :]*\): .*/\1/p')" -- "$current" ;;
    *)
        if [ "$COMP_CWORD" = 1 ]; then
            _patcher_offer -W 'list info verify revert new names find diff extract' -- "$current"
        fi
        _patcher_offer -f -- "$current"
        ;;
    esac
}

complete -o filenames -F _patcher patcher
