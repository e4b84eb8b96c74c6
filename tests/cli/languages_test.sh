# shellcheck shell=sh disable=SC2154
# The build step that checks the language tables, on copies with a translator's mistakes.

# Checks the German table as the sed script $1 leaves it, and expects $2 at the line that has $3.
finds() {
    sed "$1" "$root/patches/languages/de.txt" >de.txt
    exits 1 words check "$root/patches/languages/en.txt" de.txt
    says errors "de.txt:$(grep -an -m 1 -- "$3" de.txt | cut -d : -f 1): $2"
}

test_no_language_table_has_a_mistake() {
    exits 0 words check "$root/patches/languages/en.txt" "$root"/patches/languages/*.txt
}

test_a_missing_text_is_a_mistake_only_in_a_language_that_must_be_complete() {
    english=$root/patches/languages/en.txt
    sed '/^expert =/d' "$root/patches/languages/de.txt" >de.txt
    exits 0 words check "$english" de.txt
    exits 1 words complete "$english" de.txt
    says errors "de.txt:$(grep -n '^intermediate =' de.txt | cut -d : -f 1): 'expert' of [winmine] is"
}

test_adding_a_text_changes_the_id_of_no_other() {
    english=$root/patches/languages/en.txt
    sed 's/^\[sol\]$/&\
novelty = New/' "$english" >en.txt
    words names sol "$english" | grep '^    WORD_' >before
    words names sol en.txt | grep '^    WORD_' >after
    [ "$(grep -vxFf before after | cut -d = -f 1)" = '    WORD_NOVELTY ' ]
    [ "$(wc -l <after)" -eq $(($(wc -l <before) + 1)) ]
}

test_two_texts_of_one_game_cannot_have_one_id() {
    printf '[language]\nids = 9\n[common]\nok = OK\n[sol]\nok = Fine\n' >en.txt
    exits 1 words check en.txt
    says errors "en.txt:6: 'ok' has the id of 'ok', on line 4"
}

test_an_unknown_or_doubled_text_is_found() {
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
    finds 's/^copy =.*/copy = \&G/' "'copy' has the access key of 'english'" '^copy ='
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
    finds '/^ids =/d' "a table needs 'ids'" ''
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
