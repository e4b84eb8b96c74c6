// A mod's file changes the language that each of its ids leads to, or else adds one.
#include "patcher/link/translations.h"

#include "patcher/tables/access_keys.h"

// The patch that has changed a text of a language.
typedef struct {
    size_t language;
    size_t position;
    const Patch *patch;
    Bytes built_in;
} Change;

typedef struct {
    Program *program;
    Languages *languages;
    LIST(Change) changes;
    Index changed; // Those, by the text's name.
} Merger;

static Change *find_change(const Merger *merger, size_t language, size_t position) {
    const char *name = merger->languages->english.entries.items[position].name;
    for (NAMED(entry, merger->changed, name)) {
        Change *change = &merger->changes.items[entry->at];
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): the index has only listed changes.
        if (change->language == language && change->position == position) {
            return change;
        }
    }
    return NULL;
}

// A whole file with one correction must not undo another mod's, so a text that is the built-in one
// changes nothing.
static void change_text(Merger *merger, const Patch *patch, size_t language, size_t position,
                        Bytes text) {
    Context *context = merger->program->context;
    Bytes *current = &merger->languages->all.items[language].texts[position].text;
    Change *earlier = find_change(merger, language, position);
    if (bytes_equal(text, *current) || (earlier && bytes_equal(text, earlier->built_in))) {
        return;
    }
    if (!earlier) {
        index_add(context, &merger->changed,
                  merger->languages->english.entries.items[position].name, merger->changes.count);
        APPEND(context, merger->changes, (Change){language, position, patch, *current});
    } else if (earlier->patch != patch) {
        add_note(merger->program,
                 format_string(context,
                               "Patches '%s' and '%s' change some of the same texts, and the game "
                               "shows those of '%s'.",
                               earlier->patch->name, patch->name, patch->name));
        earlier->patch = patch;
    }
    *current = text;
}

static void change_language(Merger *merger, const Patch *patch, size_t language,
                            const Language *file) {
    const English *english = &merger->languages->english;
    if (file->points) {
        merger->languages->all.items[language].points = file->points;
    }
    for (size_t i = 0; i < english->entries.count && !failed(merger->program->context); i++) {
        if (file->texts[i].line &&
            entry_serves(&english->entries.items[i], merger->program->build->game)) {
            change_text(merger, patch, language, i, file->texts[i].text);
        }
    }
}

// NULL after an error.
static Language *find_or_add_language(Context *context, Languages *languages, uint16_t id) {
    if (!find_language(languages, id)) {
        Language added = {
            .ids = {id},
            .texts = allocate(context, languages->english.entries.count, sizeof(Translation)),
        };
        APPEND(context, languages->all, added);
    }
    return find_language(languages, id);
}

static void merge(Merger *merger, const Patch *patch, const Language *file) {
    Languages *languages = merger->languages;
    for (size_t i = 0; !file->ids[0] && i < languages->all.count; i++) {
        change_language(merger, patch, i, file);
    }
    for (size_t i = 0; i < MOST_LANGUAGE_IDS && file->ids[i]; i++) {
        const Language *language =
            find_or_add_language(merger->program->context, languages, file->ids[i]);
        if (language) {
            change_language(merger, patch, (size_t)(language - languages->all.items), file);
        }
    }
}

// All files are checked against the English texts before any of those is changed.
static void read_file(Program *program, const English *english, WordsFile *file) {
    Context *context = program->context;
    if (read_language(context, *file->source, english, &file->language)) {
        doubt_access_keys(context, english, &file->language);
    }
    for (size_t i = 0; i < file->language.doubts.count; i++) {
        add_note(program, file->language.doubts.items[i]);
    }
}

const Languages *gather_languages(Program *program) {
    Context *context = program->context;
    if (program->languages) {
        return program->languages;
    }
    Languages *languages = allocate(context, 1, sizeof *languages);
    if (!languages ||
        !read_languages(context, program->plan->catalog, program->build->game, languages)) {
        return NULL;
    }
    for (EACH(WordsFile, file, program->words_files)) {
        if (!languages->all.count) {
            fail_at(context, file->step->place,
                    "patcher has no texts of its own for this game. Use 'string' lines");
        }
        read_file(program, &languages->english, file);
    }
    Merger merger = {.program = program, .languages = languages};
    for (EACH(const WordsFile, file, program->words_files)) {
        if (!failed(context)) {
            merge(&merger, file->patch, &file->language);
        }
    }
    program->languages = failed(context) ? NULL : languages;
    return program->languages;
}

static bool is_seen(const Program *program, const Patch *patch, uint32_t edition) {
    const Language *shown = find_language(program->languages, edition);
    if (!shown) {
        shown = &program->languages->all.items[0];
    }
    for (EACH(const WordsFile, file, program->words_files)) {
        const uint16_t *ids = file->language.ids;
        if (file->patch == patch && !ids[0]) {
            return true;
        }
        for (size_t i = 0; file->patch == patch && i < MOST_LANGUAGE_IDS && ids[i]; i++) {
            if (find_language(program->languages, ids[i]) == shown) {
                return true;
            }
        }
    }
    return false;
}

void note_unseen_words(Program *program, const PeImage *image) {
    Context *context = program->context;
    PeResources resources;
    if (!program->words_files.count || !pe_read_resources(context, image, &resources)) {
        return;
    }
    uint32_t edition = pe_language_of(resources);
    for (EACH(const WordsFile, file, program->words_files)) {
        if (!find_fact(program, "word_texts")) {
            add_note(program, format_string(context,
                                            "None of the chosen patches shows a text, so the words "
                                            "of patch '%s' have no effect.",
                                            file->patch->name));
        } else if (!is_seen(program, file->patch, edition)) {
            add_note(program,
                     format_string(context,
                                   "The words of patch '%s' are for another language than this "
                                   "game's, which is 0x%04x. To show them in any edition, take the "
                                   "'ids' line out of their file.",
                                   file->patch->name, edition));
        }
    }
}
