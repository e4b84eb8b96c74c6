// A file is written only if the patcher would accept it in a `resource` line.
#include "patcher/author/resource_lines.h"

#include "patcher/tables/escapes.h"
#include "patcher/tables/resource_keys.h"
#include "pe/base/buffer.h"
#include "pe/bitmap.h"
#include "pe/icon.h"
#include "pe/res_file.h"
#include "pe/string_block.h"

enum { LONGEST_STEM = 64 };

bool is_string_block(const PeResource *resource) {
    return pe_has_type(resource, PE_TYPE_STRINGS) &&
           resource->id.number - 1 <= UINT16_MAX / PE_BLOCK_STRINGS;
}

// These lines are joined and not formatted, because formatting would escape their text again.
const char *string_line(Context *context, const PeResource *block, uint32_t position) {
    uint32_t id = (block->id.number - 1) * PE_BLOCK_STRINGS + position;
    const char *text = escaped(context, pe_string_in(block->data, position));
    return join_strings(context, format_string(context, "string %u ", id),
                        join_strings(context, text, "\n"));
}

bool is_sound(const PeResource *resource) {
    return bytes_start_with(resource->data, bytes_of_string("RIFF")) &&
           bytes_start_with(bytes_from(resource->data, 8), bytes_of_string("WAVE"));
}

// Sets `contents`, which is empty if the resource is malformed, and returns the file's ending.
static const char *make_file(Context *context, PeResources all, const PeResource *resource,
                             Bytes *contents) {
    Bytes read_back;
    if (pe_has_type(resource, PE_TYPE_ICON)) {
        *contents = pe_icon_to_file(context, resource->data, all);
        return "ico";
    }
    if (pe_has_type(resource, PE_TYPE_BITMAP)) {
        *contents = pe_bitmap_to_file(context, resource->data);
        if (!pe_bitmap_from_file(context, *contents, &read_back)) {
            *contents = (Bytes){0};
        }
        return "bmp";
    }
    if (pe_belongs_in_res_file(resource->type)) {
        *contents = pe_resource_to_res_file(context, resource);
        if (pe_resource_from_file(context, *contents, resource->type, resource->id, &read_back)) {
            *contents = (Bytes){0};
        }
        return "res";
    }
    *contents = resource->data;
    if (pe_has_type(resource, PE_TYPE_MANIFEST)) {
        return "xml";
    }
    return is_sound(resource) ? "wav" : "bin";
}

// `"WAVE" 432` gives wave-432. Only letters and digits are kept, so a resource's name can neither
// lead out of the folder nor differ from another by case alone.
static const char *stem_for(Context *context, const char *words) {
    Buffer stem = {.context = context};
    bool is_after_gap = false;
    for (const char *at = lower_case(context, words); *at && stem.size < LONGEST_STEM; at++) {
        char c = *at;
        bool is_kept = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
        if (is_kept && is_after_gap && stem.size) {
            buffer_put(&stem, bytes_of_string("-"));
        }
        if (is_kept) {
            buffer_put(&stem, bytes_of(&c, 1));
        }
        is_after_gap = !is_kept;
    }
    // A single word could be empty, or the name of a device on Windows.
    const char *text = copy_string(context, buffer_bytes(&stem));
    return memchr(text, '-', strlen(text)) ? text : join_strings(context, "resource-", text);
}

const char *resource_line(Draft *draft, PeResources all, const PeResource *resource) {
    Context *context = draft->context;
    const char *words = resource_words(context, resource->type, resource->id);
    Bytes contents;
    const char *ending = make_file(context, all, resource, &contents);
    if (!contents.size || resource->type.number > UINT16_MAX || resource->id.number > UINT16_MAX) {
        LEAVE_OUT(draft, "The resource %s, which is empty or malformed.", words);
        return NULL;
    }
    const char *name = draft_add_file(draft, stem_for(context, words), ending, contents);
    return join_strings(context, join_strings(context, "resource ", words),
                        format_string(context, " %s\n", name));
}
