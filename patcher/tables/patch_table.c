// Reads a *.patch table.
#include "patcher/tables/patch_table.h"

#include "patcher/tables/escapes.h"
#include "patcher/tables/file_names.h"
#include "patcher/tables/keywords.h"
#include "patcher/tables/resource_keys.h"
#include "patcher/tables/values.h"
#include "pe/base/buffer.h"

static Addition *find_addition(const Patch *patch, const char *build) {
    for (EACH(Addition, addition, patch->additions)) {
        if (strings_equal(addition->build, build)) {
            return addition;
        }
    }
    return NULL;
}

const Places *added_places(const Patch *patch, const Build *build) {
    const Addition *addition = find_addition(patch, build->name);
    return addition && strings_equal(patch->game, build->game) ? &addition->places : NULL;
}

const char *path_beside(Context *context, const Step *step, const char *subfolder,
                        const char *file) {
    Bytes folder = bytes_of_string(step->place.path);
    while (folder.size && folder.data[folder.size - 1] != '/') {
        folder.size--;
    }
    file = join_bytes(context, bytes_of_string(subfolder), bytes_of_string(file));
    return join_bytes(context, folder, bytes_of_string(file));
}

const char *source_of_object(Context *context, const char *object) {
    Bytes stem = bytes_of_string(object);
    while (stem.size && stem.data[stem.size - 1] != '.') {
        stem.size--;
    }
    return join_bytes(context, stem, bytes_of_string("c"));
}

WantedFiles files_wanted_by(Context *context, const Step *step) {
    WantedFiles files = {0};
    if (step->kind == STEP_RESOURCE || step->kind == STEP_WORDS) {
        APPEND(context, files, (WantedFile){"", step->target});
    } else if (step->kind == STEP_PAYLOAD) {
        APPEND(context, files, (WantedFile){"x86/", step->name});
        APPEND(context, files, (WantedFile){"x64/", step->name});
        APPEND(context, files, (WantedFile){"", step->name});
        APPEND(context, files, (WantedFile){"", source_of_object(context, step->name)});
    }
    return files;
}

// Reads the names on the rest of the line, each as a copy of `step`.
static void read_steps(Lexer *lexer, Patch *patch, Step step, const char *what) {
    do {
        step.name = step.kind == STEP_PAYLOAD ? take_word(lexer, what) : take_name(lexer, what);
        step.place = lexer->place;
        APPEND(lexer->context, patch->steps, step);
    } while (lexer_has_more(lexer));
}

static void read_needs(Lexer *lexer, void *table) {
    read_steps(lexer, table, (Step){.kind = STEP_NEEDS}, "a patch");
}

static void read_conflicts(Lexer *lexer, void *table) {
    read_steps(lexer, table, (Step){.kind = STEP_CONFLICT}, "a patch");
}

static void read_payload(Lexer *lexer, void *table) {
    read_steps(lexer, table, (Step){.kind = STEP_PAYLOAD}, "an object file");
}

static void read_publish(Lexer *lexer, void *table) {
    read_steps(lexer, table, (Step){.kind = STEP_PUBLISH}, "a reserved global");
}

static const char *take_dll(Lexer *lexer) {
    const char *dll = take_name(lexer, "a DLL");
    if (!string_holds_like(dll, ".")) {
        fail_at(lexer->context, lexer->place, "expected a DLL, such as user32.dll");
    }
    return dll;
}

static void read_import(Lexer *lexer, void *table) {
    Step step = {.kind = STEP_IMPORT, .dll = take_dll(lexer)};
    read_steps(lexer, table, step, "a function");
}

static Step start_step(Lexer *lexer, StepKind kind, const char *what) {
    Step step = {.kind = kind, .order = ORDER_DEFAULT, .name = take_name(lexer, what)};
    step.place = lexer->place;
    return step;
}

static void read_wrap(Lexer *lexer, void *table) {
    Patch *patch = table;
    Step step = start_step(lexer, STEP_WRAP, "a site");
    step.target = take_name(lexer, "a function");
    if (lexer_has_more(lexer)) {
        step.order = take_order(lexer, patch->stages, step.name);
    }
    APPEND(lexer->context, patch->steps, step);
}

static void read_hook(Lexer *lexer, void *table) {
    Step step = start_step(lexer, STEP_HOOK, "the hook's name");
    step.target = take_name(lexer, "a function");
    APPEND(lexer->context, ((Patch *)table)->steps, step);
}

static void read_supply(Lexer *lexer, void *table) {
    const char *dll = take_dll(lexer);
    Step step = start_step(lexer, STEP_SUPPLY, "a function of the DLL");
    step.dll = dll;
    step.target = take_name(lexer, "a payload's function");
    APPEND(lexer->context, ((Patch *)table)->steps, step);
}

static void read_colour(Lexer *lexer, void *table) {
    Step step = start_step(lexer, STEP_COLOUR, "a colour's name");
    step.rgb = take_rgb(lexer);
    APPEND(lexer->context, ((Patch *)table)->steps, step);
}

// Each number's value is its width.
enum { VALUE_NOP = -1, VALUE_TEXT = -2, VALUE_UTF16 = -3 };
static const Word values[] = {
    {"nop", VALUE_NOP}, {"text", VALUE_TEXT}, {"utf16", VALUE_UTF16}, {"int8", 1},
    {"int16", 2},       {"int32", 4},         {"int64", 8},           {0}};

static Fill read_value(Lexer *lexer, Buffer *bytes) {
    const Word *value = values;
    while (value->word && !take_if(lexer, value->word)) {
        value++;
    }
    if (!value->word) {
        buffer_put(bytes, take_bytes(lexer, values));
    } else if (value->value > 0) {
        buffer_put_number(bytes, take_integer(lexer, (size_t)value->value), (size_t)value->value);
    } else if (value->value == VALUE_NOP) {
        return FILL_NOPS;
    } else {
        buffer_put(bytes, take_escaped(lexer, value->value == VALUE_UTF16));
        return FILL_ZEROS;
    }
    return FILL_NOTHING;
}

static void read_write(Lexer *lexer, void *table) {
    Step step = start_step(lexer, STEP_WRITE, "a site");
    Buffer bytes = {.context = lexer->context};
    do {
        step.fill = read_value(lexer, &bytes);
    } while (step.fill != FILL_NOPS && lexer_has_more(lexer));
    step.bytes = buffer_bytes(&bytes);
    APPEND(lexer->context, ((Patch *)table)->steps, step);
}

static void read_string(Lexer *lexer, void *table) {
    Step step = {STEP_STRING,
                 .id.number = (uint32_t)take_number(lexer, "the string's id", UINT16_MAX)};
    step.name = format_string(lexer->context, "string %u", step.id.number);
    step.place = lexer->place;
    step.bytes = take_escaped(lexer, true);
    if (step.bytes.size / 2 > UINT16_MAX) {
        fail_at(lexer->context, lexer->place, "a string may have up to 65,535 characters");
    }
    APPEND(lexer->context, ((Patch *)table)->steps, step);
}

static void read_resource(Lexer *lexer, void *table) {
    Step step = {STEP_RESOURCE, .type = take_resource_type(lexer)};
    step.id = take_resource_id(lexer);
    step.name = resource_words(lexer->context, step.type, step.id);
    step.target = take_file(lexer);
    step.place = lexer->place;
    APPEND(lexer->context, ((Patch *)table)->steps, step);
}

static void read_words(Lexer *lexer, void *table) {
    Step step = {STEP_WORDS, .target = take_file(lexer)};
    step.name = step.target;
    step.place = lexer->place;
    APPEND(lexer->context, ((Patch *)table)->steps, step);
}

static const char *take_heading(Lexer *lexer, const char *what, Place *place) {
    const char *name = take_name(lexer, what);
    *place = lexer->place;
    return failed(lexer->context) ? NULL : name;
}

static void read_game_name(Lexer *lexer, void *table) {
    Patch *patch = table;
    patch->game = take_heading(lexer, "the game's name", &patch->game_place);
}

static void read_name(Lexer *lexer, void *table) {
    static const Word roles[] = {{"default", true}, {"helper", false}, {0}};
    Patch *patch = table;
    patch->name = take_heading(lexer, "the patch's name", &patch->place);
    if (lexer_has_more(lexer)) {
        patch->is_default = take_one_of(lexer, roles);
        patch->is_helper = !patch->is_default;
    }
    // Every run reads the headings of all our tables, and nobody is shown the rest of a helper's.
    if (patch->is_built_in && patch->is_helper && patch->game) {
        lexer_stop(lexer);
    }
}

static void read_summary(Lexer *lexer, void *table) {
    ((Patch *)table)->summary = take_text(lexer, "a summary");
}

static void read_title(Lexer *lexer, void *table) {
    Patch *patch = table;
    patch->title = take_text(lexer, "a title");
    while (!failed(lexer->context) && lexer_has_more(lexer)) {
        Control control = {.press = take_word(lexer, "a key")};
        control.effect = take_word(lexer, "what the key does");
        APPEND(lexer->context, patch->controls, control);
    }
}

static void read_suffix(Lexer *lexer, void *table) {
    ((Patch *)table)->suffix = take_name(lexer, "a suffix");
}

static void read_group(Lexer *lexer, void *table) {
    ((Patch *)table)->group = take_name(lexer, "a group");
}

static void read_howto(Lexer *lexer, void *table) {
    ((Patch *)table)->howto = take_text(lexer, "a sentence");
}

static void read_with(Lexer *lexer, void *table);
static void read_on(Lexer *lexer, void *table);

enum { STEPS = LINE_OWN_TRAIT, CONDITIONAL = STEPS << 1, PER_BUILD = CONDITIONAL << 1 };

static const Keyword keywords[] = {
    {"game", read_game_name, LINE_HEADING},
    {"patch", read_name, LINE_HEADING},
    {"summary", read_summary, LINE_HEADING},
    {"suffix", read_suffix, LINE_ONCE},
    {"group", read_group, LINE_ONCE},
    {"howto", read_howto, LINE_ONCE},
    {"title", read_title, LINE_ONCE},
    {"needs", read_needs, STEPS | CONDITIONAL},
    {"payload", read_payload, STEPS | CONDITIONAL},
    {"wrap", read_wrap, STEPS | CONDITIONAL},
    {"write", read_write, STEPS | CONDITIONAL | PER_BUILD},
    {"publish", read_publish, STEPS | CONDITIONAL},
    {"string", read_string, STEPS | CONDITIONAL | PER_BUILD},
    {"resource", read_resource, STEPS | CONDITIONAL | PER_BUILD},
    {"import", read_import, STEPS},
    {"hook", read_hook, STEPS},
    {"with", read_with, STEPS},
    {"on", read_on, 0},
    {"supply", read_supply, STEPS | CONDITIONAL},
    {"colour", read_colour, STEPS | CONDITIONAL},
    {"color", read_colour, STEPS | CONDITIONAL},
    {"words", read_words, STEPS | CONDITIONAL},
    {"conflicts", read_conflicts, STEPS},
    {0},
};

static void read_with(Lexer *lexer, void *table) {
    Patch *patch = table;
    const char *condition = take_name(lexer, "a patch");
    size_t first = patch->steps.count;
    read_nested_line(lexer, keywords, CONDITIONAL, patch);
    for (size_t i = first; i < patch->steps.count; i++) {
        patch->steps.items[i].condition = condition;
    }
}

static void read_on(Lexer *lexer, void *table) {
    Patch *patch = table;
    const char *build = take_name(lexer, "a build");
    if (!find_addition(patch, build)) {
        APPEND(lexer->context, patch->additions, (Addition){build, .place = lexer->place});
    }
    Addition *addition = find_addition(patch, build);
    size_t first = patch->steps.count;
    if (keyword_comes_next(*lexer, keywords, PER_BUILD)) {
        read_nested_line(lexer, keywords, PER_BUILD, patch);
    } else if (addition) {
        read_added_place(lexer, &addition->places);
    }
    for (size_t i = first; i < patch->steps.count; i++) {
        patch->steps.items[i].build = build;
    }
}

bool read_patch(Context *context, Source source, Stages stages, Patch *patch) {
    *patch = (Patch){
        .summary = "", .is_built_in = source.is_built_in, .source = source, .stages = stages};
    // Our own tables have their steps last, and a run wants those of few.
    Grammar grammar = {keywords, source.is_built_in ? STEPS : 0, &patch->fault, .skips_rest = true};
    if (!read_table(context, source, grammar, patch)) {
        patch->fault = take_error(context);
    }
    return !failed(context);
}

Steps steps_of(Context *context, const Patch *patch) {
    if (!patch->is_built_in) {
        return patch->steps;
    }
    Patch whole = {.stages = patch->stages};
    read_table(context, patch->source, (Grammar){.keywords = keywords}, &whole);
    return whole.steps;
}
