// Compares resources by type and id.
#include "patcher/author/diff_resources.h"

#include "patcher/author/resource_lines.h"
#include "patcher/tables/resource_keys.h"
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

// `line` may be NULL.
static void put_edit(Draft *draft, const char *line) {
    if (line) {
        draft_put(draft, "\n");
        draft_put(draft, line);
        draft->edits++;
    }
}

static void put_strings(const Comparison *comparison, const PeResource *block, Bytes before) {
    for (uint32_t i = 0; i < PE_BLOCK_STRINGS; i++) {
        if (!bytes_equal(pe_string_in(block->data, i), pe_string_in(before, i))) {
            put_edit(comparison->draft, string_line(comparison->context, block, i));
        }
    }
}

// An editor may give an icon's images new ids, so icons are compared as files.
static bool is_changed(const Comparison *comparison, const PeResource *resource,
                       const PeResource *old) {
    if (!pe_has_type(resource, PE_TYPE_ICON)) {
        return !bytes_equal(resource->data, old->data);
    }
    return !bytes_equal(pe_icon_to_file(comparison->context, resource->data, comparison->after),
                        pe_icon_to_file(comparison->context, old->data, comparison->before));
}

bool diff_resources(Draft *draft, const PeImage *original, const PeImage *changed) {
    Context *context = draft->context;
    Comparison comparison = {.draft = draft, .context = context};
    if (!pe_read_resources(context, original, &comparison.before) ||
        !pe_read_resources(context, changed, &comparison.after)) {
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
        if (is_string_block(resource)) {
            put_strings(&comparison, resource, old ? old->data : (Bytes){0});
        } else if (!old || is_changed(&comparison, resource, old)) {
            put_edit(draft, resource_line(draft, comparison.after, resource));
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
