# shellcheck shell=sh disable=SC2154
# The build step that checks the language tables, on copies with a translator's mistakes.

# Checks the German table as the sed script $1 leaves it, and expects $2 at the line that has $3.
finds() {
    sed "$1" "$root/patches/languages/de.txt" >de.txt
    exits 1 words check "$root/patches/languages/en.txt" de.txt
    says errors "de.txt:$(grep -an -m 1 -- "$3" de.txt | cut -d : -f 1): $2"
}

test_every_language_table_is_whole() {
    exits 0 words check "$root/patches/languages/en.txt" "$root"/patches/languages/*.txt
}

test_a_missing_unknown_or_doubled_text_is_found() {
    finds '/^expert =/d' "'expert' of [winmine] is missing" '^intermediate ='
    finds 's/^expert =/exprt =/' "$root/patches/languages/en.txt has no 'exprt'" '^exprt'
    finds 's/^expert =.*/beginner = x/' 'this name has a text already' '= x$'
    finds 's/^expert =.*/expert =/' 'there is no text' '^expert'
}

test_a_wrong_placeholder_is_found() {
    for wrong in '%s' '%u' '' '%d %d' '%d%%'; do
        finds "s/^clicks =.*/clicks = K $wrong/" "the placeholders of 'clicks' must be %d" ^clicks
    done
    finds 's/^place =.*/place = %d: %s/' "the placeholders of 'place' must be %s %d, but are %d %s" \
        '^place'
}

test_a_clashing_or_missing_access_key_is_found() {
    finds 's/^xray =.*/xray = \&G/' "'xray' has the access key of 'english'" '^xray ='
    finds 's/^zoom_in =.*/zoom_in = \&Я/; s/^fit =.*/fit = \&я/' \
        "'fit' has the access key of 'zoom_in'" '^fit ='
    finds 's/^xray =.*/xray = X/' "'xray' must have one &" '^xray ='
    finds 's/^expert =.*/expert = A \&B/' "'expert' must have no &" '^expert'
}

test_a_malformed_line_is_found() {
    finds 's/^expert = /expert /' 'a line is like name = text' '^expert'
    finds 's/^\[sol\]/[sol/' 'a heading is like' '^\[sol$'
    finds 's/^expert = /&\\t/' 'a backslash may only begin' '^expert'
    finds "s/^expert = /&$(printf '\344')/" 'this is not UTF-8' '^expert'
    finds 's/^ids =.*/ids = German/' "'ids' takes numbers" '^ids'
    finds "s/^expert = /&$(printf '%01500d' 0)/" 'a line may have' '^expert'
    printf '\377\376#\0' >de.txt
    exits 1 words check "$root/patches/languages/en.txt" de.txt
    says errors 'de.txt:1: this is UTF-16'
}

test_a_table_with_a_byte_order_mark_and_crlf_gives_the_same_texts() {
    english=$root/patches/languages/en.txt
    printf '\357\273\277' >ru.txt
    sed "s/\$/$(printf '\r')/" "$root/patches/languages/ru.txt" >>ru.txt
    words texts sol "$english" ru.txt >saved.c
    words texts sol "$english" "$root/patches/languages/ru.txt" >clean.c
    same saved.c clean.c
}
