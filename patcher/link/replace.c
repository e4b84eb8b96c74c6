// A resource is replaced in every language that the file has it in, or else added.
#include "patcher/link/replace.h"

#include "pe/bitmap.h"
#include "pe/icon.h"
#include "pe/res_file.h"
#include "pe/string_block.h"

enum { MOST_NOTES = 10 };

static const PeKey strings = {.number = PE_TYPE_STRINGS};

void take_replacement(Program *program, const Patch *patch, const Step *step) {
    Context *context = program->context;
    Replacement replacement = {.step = step, .patch = patch, .contents = step->bytes};
    if (step->kind == STEP_RESOURCE) {
        const Source *file = find_named_file(program, patch, step);
        if (!file) {
            return;
        }
        replacement.contents = file->contents;
    }
    APPEND(context, program->replacements, replacement);
}

typedef struct {
    Program *program;
    Context *context;
    const Game *game;
    PeResources old; // With their new data.
    PeResources added;
    Index added_blocks; // The blocks of strings among those, by their number.
    size_t new_count;   // How many lines have added something that deserves a note.
    uint32_t last_icon_image;
} Replacer;

static bool is_sprite(const Game *game, PeKey id) {
    for (EACH(const uint32_t, sprite, game->sprites)) {
        if (pe_keys_equal(id, (PeKey){.number = *sprite})) {
            return true;
        }
    }
    return false;
}

static Bytes convert_sprite(Replacer *replacer, const Step *step, Bytes bitmap, Bytes old) {
    Context *context = replacer->context;
    PeConversion conversion = pe_convert_bitmap(context, bitmap, old);
    if (!conversion.bitmap.size) {
        fail_at(context, step->place,
                "this bitmap cannot be converted to the form that the game reads. Save it at the "
                "size of the game's own");
    }
    if (conversion.lacks_colours) {
        add_note(replacer->program,
                 format_string(context,
                               "The game draws %s in %u colours, so those of %s were reduced.",
                               step->name, conversion.colours, step->target));
    }
    if (conversion.has_other_size) {
        add_note(replacer->program,
                 format_string(context,
                               "The game expects %s to be %u by %u pixels, so %s will look wrong.",
                               step->name, conversion.width, conversion.height, step->target));
    }
    return conversion.bitmap;
}

static Bytes new_data(Replacer *replacer, const Replacement *replacement, PeResource old) {
    Context *context = replacer->context;
    const Step *step = replacement->step;
    Bytes data = replacement->contents;
    if (step->kind == STEP_STRING) {
        return pe_block_with(context, old.data, step->id.number, data);
    }
    const char *problem = pe_resource_from_file(context, data, step->type, step->id, &data);
    if (problem) {
        fail_at(context, step->place, "%s", problem);
    }
    if (pe_has_type(&old, PE_TYPE_ICON) &&
        !pe_icon_from_file(context, data, &replacer->last_icon_image, &replacer->added, &data)) {
        fail_at(context, step->place,
                "this is not an icon file, or it is cut short. Save the picture as .ico");
    }
    if (pe_has_type(&old, PE_TYPE_BITMAP) && !pe_bitmap_from_file(context, data, &data)) {
        fail_at(context, step->place,
                "this is not a bitmap file, or it is cut short. Save the picture as .bmp");
    }
    if (pe_has_type(&old, PE_TYPE_BITMAP) && old.data.size && is_sprite(replacer->game, old.id) &&
        !find_pictures(replacer->game, old.type, old.id)) {
        return convert_sprite(replacer, step, data, old.data);
    }
    return data;
}

static bool is_same(const PeResource *resource, const PeResource *other) {
    return pe_keys_equal(resource->type, other->type) && pe_keys_equal(resource->id, other->id);
}

// An earlier string may have added its block.
static void add(Replacer *replacer, const Replacement *replacement, PeResource wanted) {
    if (replacement->step->kind == STEP_STRING) {
        const char *number = format_string(replacer->context, "%u", wanted.id.number);
        const IndexEntry *entry = index_find(replacer->added_blocks, number);
        if (entry) {
            PeResource *earlier = &replacer->added.items[entry->at];
            earlier->data = new_data(replacer, replacement, *earlier);
            return;
        }
        index_add(replacer->context, &replacer->added_blocks, number, replacer->added.count);
    }
    wanted.data = new_data(replacer, replacement, wanted);
    APPEND(replacer->context, replacer->added, wanted);
}

static void replace(Replacer *replacer, const Replacement *replacement) {
    const Step *step = replacement->step;
    bool is_string = step->kind == STEP_STRING;
    PeResource wanted = {.type = is_string ? strings : step->type,
                         .id = is_string ? pe_block_of(step->id.number) : step->id};
    PeResource *old = pe_find_resource(replacer->old, wanted.type, wanted.id);
    bool is_new = !old || (is_string && !pe_string_in(old->data, step->id.number).size);
    if (is_new && !find_pictures(replacer->game, wanted.type, wanted.id) &&
        ++replacer->new_count <= MOST_NOTES) {
        add_note(replacer->program,
                 format_string(replacer->context, "The game has no %s, so patch '%s' adds it.",
                               step->name, replacement->patch->name));
    }
    if (!old) {
        add(replacer, replacement, wanted);
    }
    for (; old && old < replacer->old.items + replacer->old.count && is_same(old, &wanted); old++) {
        old->data = new_data(replacer, replacement, *old);
    }
}

static void note_icon_image(Replacer *replacer, PeKey type, PeKey id) {
    if (pe_keys_equal(type, (PeKey){.number = PE_TYPE_ICON_IMAGE}) &&
        id.number > replacer->last_icon_image) {
        replacer->last_icon_image = id.number;
    }
}

bool replace_resources(Program *program, PeEdit *edit) {
    Replacer replacer = {
        .program = program,
        .context = program->context,
        .game = find_game(program->plan->catalog, program->build->game),
    };
    if (!program->replacements.count ||
        !pe_read_resources(program->context, edit->original, &replacer.old)) {
        return !failed(program->context);
    }
    for (EACH(const PeResource, resource, replacer.old)) {
        note_icon_image(&replacer, resource->type, resource->id);
    }
    for (EACH(const Replacement, replacement, program->replacements)) {
        note_icon_image(&replacer, replacement->step->type, replacement->step->id);
    }
    for (EACH(const Replacement, replacement, program->replacements)) {
        if (!failed(program->context)) {
            replace(&replacer, replacement);
        }
    }
    if (replacer.new_count > MOST_NOTES) {
        add_note(program, format_string(program->context,
                                        "In all, the patches add %zu strings and resources that "
                                        "the game did not have.",
                                        replacer.new_count));
    }
    uint32_t language = pe_language_of(replacer.old);
    for (EACH(PeResource, resource, replacer.added)) {
        resource->language = language;
        APPEND(program->context, replacer.old, *resource);
    }
    return !failed(program->context) && pe_write_resources(edit, replacer.old);
}
