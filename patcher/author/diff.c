// Compares the two files as wholes, and puts the table together.
#include "patcher/author/diff.h"

#include "patcher/author/diff_bytes.h"
#include "patcher/author/diff_resources.h"
#include "patcher/author/edit_list.h"

static void compare_sections(Draft *draft) {
    const PeImage *original = &draft->original->image;
    const PeImage *changed = &draft->changed;
    for (const PeSection *section = changed->sections;
         section < changed->sections + changed->section_count; section++) {
        const PeSection *old = pe_section_at(original, section->rva);
        const char *name = section_label(draft->context, section);
        if (section->rva == changed->directories[PE_RESOURCES].rva ||
            section->rva == changed->directories[PE_RELOCATIONS].rva) {
            continue;
        }
        if (!old || old->rva != section->rva) {
            LEAVE_OUT(draft,
                      "The new section %s. An edit that leads there would crash the game: make "
                      "that code a payload.",
                      name);
        } else if ((old->flags ^ section->flags) & (PE_SECTION_WRITE | PE_SECTION_EXECUTE)) {
            LEAVE_OUT(draft, "The new permissions of section %s.", name);
        }
    }
}

static size_t overlay_size(const PeImage *image) {
    return image->file.size - pe_overlay_at(image);
}

static void compare_headers(Draft *draft) {
    const PeImage *original = &draft->original->image;
    const PeImage *changed = &draft->changed;
    compare_sections(draft);
    if (changed->entry != original->entry) {
        LEAVE_OUT(draft, "The new entry point. Wrap a site that runs at the start instead.");
    }
    if (changed->directories[PE_IMPORTS].rva != original->directories[PE_IMPORTS].rva) {
        LEAVE_OUT(draft, "The new import table. Use a payload and an 'import' line instead.");
    }
    if (!bytes_equal(pe_directory_bytes(changed, PE_RELOCATIONS),
                     pe_directory_bytes(original, PE_RELOCATIONS))) {
        LEAVE_OUT(draft, "The changes to the base relocations.");
    }
    if (changed->flags != original->flags || changed->loader_flags != original->loader_flags) {
        LEAVE_OUT(draft, "The changed flags in the headers.");
    }
    if (overlay_size(changed) > overlay_size(original)) {
        LEAVE_OUT(draft, "The %zu more bytes after the last section.",
                  overlay_size(changed) - overlay_size(original));
    }
}

static void add_table(Draft *draft) {
    Context *context = draft->context;
    const Build *build = draft->original->build;
    Bytes body = buffer_bytes(&draft->lines);
    draft->lines = (Buffer){.context = context};
    draft_put(draft,
              format_string(context, "game     %s\npatch    %s\nsummary  Edits made by hand\n",
                            build->game, draft->name));
    for (size_t i = 0; i < draft->left_out.count; i++) {
        draft_put(draft, i ? "#   " : "\n# Not carried:\n#   ");
        draft_put(draft, draft->left_out.items[i]);
        draft_put(draft, "\n");
    }
    buffer_put(&draft->lines, body);
    DraftFile table = {format_string(context, "%s.patch", draft->name),
                       buffer_bytes(&draft->lines)};
    APPEND(context, draft->files, table);
}

bool make_draft(Draft *draft, Source changed) {
    Context *context = draft->context;
    const Build *build = draft->original->build;
    draft->lines = (Buffer){.context = context};
    bool is_program = bytes_start_with(changed.contents, bytes_of_string("MZ"));
    Bytes file = is_program ? changed.contents : carry_out_edit_list(draft, changed);
    if (pe_parse(&draft->changed, file) != PE_VALID || draft->changed.machine != build->machine ||
        draft->changed.base != build->base || !is_mostly_the_same(draft)) {
        return fail(context, STATUS_UNSUPPORTED,
                    "%s is no edited copy of build %s. Give the original that it was made from.",
                    changed.path, build->name);
    }
    compare_headers(draft);
    if (!diff_bytes(draft) || !diff_resources(draft)) {
        return false;
    }
    if (!draft->edits) {
        Buffer reasons = {.context = context};
        for (size_t i = 0; i < draft->left_out.count; i++) {
            buffer_put(&reasons, bytes_of_string(i ? " " : " Not carried: "));
            buffer_put(&reasons, bytes_of_string(draft->left_out.items[i]));
        }
        return fail(context, STATUS_USAGE, "%s has no edit that a patch can carry.%s", changed.path,
                    copy_string(context, buffer_bytes(&reasons)));
    }
    add_table(draft);
    return !failed(context);
}
