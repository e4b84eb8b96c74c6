# shellcheck shell=sh disable=SC2154
# Prints the lines of a sample's build table, from the symbols of the program just linked.
# compile.sh reads this file, and sets the variables.

# heading GAME DESCRIPTION: the lines that identify the program.
heading() {
    printf '# Where things are in the sample game. Written by samples/compile.sh: do not edit.\n\n'
    printf 'game     %s\nbuild    sample "%s"\nsample\n' "$1" "$2"
    "${PATCHER:-build/patcher}" info --table "$game" |
        grep -E '^(machine|base|entry|section|code|edition) '
}

# address_of SYMBOL: in hex digits, without its decoration.
address_of() {
    "$tools-nm" "$unstripped" | sed -n "s/^\([0-9a-f]*\) . _$1\(@[0-9]*\)\{0,1\}\$/\1/p" | grep .
}

# name KEYWORD NAME [TYPE]: a line that gives the address of a C function or variable.
name() {
    address=$(address_of "$2")
    printf '%-8s %-14s 0x%s%s\n' "$1" "$2" "$address" "${3:+ $3}"
}

# sites NAME KIND SYMBOL: a line for each instruction that refers to a function, or to its slot.
sites() {
    address=$(address_of "$3")
    size=$("$tools-nm" "$unstripped" | sed -n "s/.* _$3@//p")
    "$tools-objdump" -d --insn-width=16 "$unstripped" |
        awk -F '\t' -v name="$1" -v kind="$2" -v to="${address#00}" -v size="$size" '
        function number(hex, i, n) {
            for (i = 1; i <= length(hex); i++) n = 16 * n + index("123456789abcdef", substr(hex, i, 1))
            return n
        }
        $3 ~ (kind == "call" ? "^(call|jmp) +" to " " : "0x" to "(,|$)") && !(kind == "indirect" && $3 ~ /^jmp/) {
            gsub(/[ :]/, "", $1); sub(/ +$/, "", $2)
            skipped = kind == "pointer" ? (length($2) + 1) / 3 - 4 : 0
            printf "site     %-14s %-8s 0x%08x %-17s%s\n", name, kind, number($1) + skipped,
                substr($2, 3 * skipped + 1), found++ ? "" : " stdcall " size
        }' | sed 's/ *$//' | grep .
}

# section_end NAME: the address after a section's last byte.
section_end() {
    echo $(($("$tools-objdump" -h "$game" | awk -v name="$1" '$2 == name { print "0x" $4 "+0x" $3 }')))
}

# Prints the line of the code cave, which pads .text to a block of the file.
code_cave() {
    code=$(section_end .text)
    printf 'cave     code 0x%08x %d\n' "$code" $((-code & 511))
}

# reserve ADDRESS GLOBAL...: sets four bytes aside for each, from that address on.
reserve() {
    address=$1
    shift
    for global in "$@"; do
        printf 'reserve  %-14s 0x%08x int32\n' "$global" "$address"
        address=$((address + 4))
    done
}
