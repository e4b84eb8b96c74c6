// Compares resources by type and id, and gives each changed one the form that an editor opens.
#include "patcher/author/diff_resources.h"

#include "patcher/tables/texts.h"
#include "pe/bitmap.h"
#include "pe/icon.h"
#include "pe/string_block.h"

typedef struct {
    Draft *draft;
    Context *context;
    PeResources before;
    PeResources after;
    bool is_translated;
} Comparison;

static bool has_words(const PeResource *resource) {
    static const uint32_t types[] = {PE_TYPE_MENU,         PE_TYPE_DIALOG,  PE_TYPE_STRINGS,
                                     PE_TYPE_ACCELERATORS, PE_TYPE_VERSION, PE_TYPE_MANIFEST};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (pe_has_type(resource, types[i])) {
            return true;
        }
    }
    return false;
}

// An icon's images go with it.
static bool is_compared(const Comparison *comparison, PeResources list,
                        const PeResource *resource) {
    return !(comparison->is_translated && has_words(resource)) &&
           !pe_has_type(resource, PE_TYPE_ICON_IMAGE) &&
           pe_find_resource(list, resource->type, resource->id) == resource;
}

static void put_strings(const Comparison *comparison, const PeResource *resource, Bytes before) {
    for (uint32_t i = 0; i < PE_BLOCK_STRINGS; i++) {
        uint32_t id = (resource->id.number - 1) * PE_BLOCK_STRINGS + i;
        Bytes text = pe_string_in(resource->data, id);
        if (!bytes_equal(text, pe_string_in(before, id))) {
            draft_put(comparison->draft, format_string(comparison->context, "\nstring %u ", id));
            draft_put(comparison->draft, escaped(comparison->context, text));
            draft_put(comparison->draft, "\n");
            comparison->draft->edits++;
        }
    }
}

static Bytes as_file(Context *context, PeResources list, const PeResource *resource) {
    if (pe_has_type(resource, PE_TYPE_ICON)) {
        return pe_icon_to_file(context, resource->data, list);
    }
    return pe_has_type(resource, PE_TYPE_BITMAP) ? pe_bitmap_to_file(context, resource->data)
                                                 : resource->data;
}

// A resource's own name is never part of a path.
static const char *file_name(const Draft *draft, const PeResource *resource) {
    const char *ending = "bin";
    if (pe_has_type(resource, PE_TYPE_BITMAP)) {
        ending = "bmp";
    } else if (pe_has_type(resource, PE_TYPE_ICON)) {
        ending = "ico";
    }
    return format_string(draft->context, "%s-%zu.%s", draft->name, draft->files.count + 1, ending);
}

static void put_resource(const Comparison *comparison, const PeResource *resource,
                         const PeResource *old) {
    Draft *draft = comparison->draft;
    Context *context = comparison->context;
    const char *words = resource_words(context, resource->type, resource->id);
    Bytes contents = as_file(context, comparison->after, resource);
    if (old && bytes_equal(contents, as_file(context, comparison->before, old))) {
        return;
    }
    if (!contents.size || resource->type.number > UINT16_MAX || resource->id.number > UINT16_MAX) {
        LEAVE_OUT(draft, "The resource %s, which is empty or malformed.", words);
        return;
    }
    DraftFile file = {file_name(draft, resource), contents};
    APPEND(context, draft->files, file);
    draft_put(draft, "\nresource ");
    draft_put(draft, words);
    draft_put(draft, format_string(context, " %s\n", file.name));
    draft->edits++;
}

bool diff_resources(Draft *draft) {
    Context *context = draft->context;
    Comparison comparison = {.draft = draft, .context = context};
    if (!pe_read_resources(context, &draft->original->image, &comparison.before) ||
        !pe_read_resources(context, &draft->changed, &comparison.after)) {
        return false;
    }
    uint32_t languages[] = {pe_language_of(comparison.before), pe_language_of(comparison.after)};
    comparison.is_translated = languages[0] && languages[1] && languages[0] != languages[1];
    if (comparison.is_translated) {
        LEAVE_OUT(draft,
                  "Any edit to texts, menus and dialogs, since the two files are in different "
                  "languages. For those, give an original in the same language.");
    }
    for (EACH(const PeResource, resource, comparison.after)) {
        const PeResource *old = pe_find_resource(comparison.before, resource->type, resource->id);
        if (!is_compared(&comparison, comparison.after, resource)) {
            continue;
        }
        if (pe_has_type(resource, PE_TYPE_STRINGS) &&
            resource->id.number - 1 <= UINT16_MAX / PE_BLOCK_STRINGS) {
            put_strings(&comparison, resource, old ? old->data : (Bytes){0});
        } else {
            put_resource(&comparison, resource, old);
        }
    }
    for (EACH(const PeResource, old, comparison.before)) {
        if (is_compared(&comparison, comparison.before, old) &&
            !pe_find_resource(comparison.after, old->type, old->id)) {
            LEAVE_OUT(draft, "The removal of the resource %s.",
                      resource_words(context, old->type, old->id));
        }
    }
    return !failed(context);
}
