# shellcheck shell=sh disable=SC2154
# The build step that checks the language tables, on copies with a translator's mistakes.

# Checks the German table as the sed script $1 leaves it, and expects $2 at the line that has $3.
finds() {
    sed "$1" "$root/patches/languages/de.txt" >de.txt
    exits 1 words check "$root/patches/languages/en.txt" de.txt
    says errors "de.txt:$(grep -an -m 1 -- "$3" de.txt | cut -d : -f 1):"
    says errors "$2"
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

test_what_is_only_a_note_in_a_mod_is_a_mistake_in_a_built_in_file() {
    finds 's/^expert =/exprt =/' "there is no text 'exprt'" '^exprt'
    finds 's/^copy =.*/copy = \&G/' "'copy' has the access key of 'english'" '^copy ='
    finds '/^ids =/d' "needs 'ids'" ''
}

test_a_built_in_file_is_checked_as_a_mod_is() {
    finds 's/^clicks =.*/clicks = K %s/' 'must have the placeholders' ^clicks
    finds "s/^expert = /&$(printf '\344')/" 'Save the file as UTF-8' '^expert'
}
