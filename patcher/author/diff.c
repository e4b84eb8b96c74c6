// Compares the two files as wholes, and puts the table together.
#include "patcher/author/diff.h"

#include "patcher/author/diff_bytes.h"
#include "patcher/author/diff_resources.h"
#include "patcher/author/edit_list.h"

static void compare_sections(Draft *draft, const PeImage *original, const PeImage *changed) {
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
                      "The new section %s. An edit that jumps there would crash the game, so "
                      "move that code into a payload.",
                      name);
        } else if ((old->flags ^ section->flags) & (PE_SECTION_WRITE | PE_SECTION_EXECUTE)) {
            LEAVE_OUT(draft, "The new permissions of section %s.", name);
        }
    }
}

static size_t overlay_size(const PeImage *image) {
    return image->file.size - pe_overlay_at(image);
}

static void compare_headers(Draft *draft, const PeImage *original, const PeImage *changed) {
    compare_sections(draft, original, changed);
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
        LEAVE_OUT(draft, "The data that was added after the last section (%zu bytes).",
                  overlay_size(changed) - overlay_size(original));
    }
}

static bool fail_without_edits(const Draft *draft, const char *path) {
    fail(draft->context, STATUS_USAGE, "%s has no edit that a patch can make.", path);
    for (size_t i = 0; i < draft->left_out.count; i++) {
        extend_error(draft->context, " Left out: %s", draft->left_out.items[i]);
    }
    return false;
}

bool draft_from_edits(Draft *draft, const Identity *original, Source changed) {
    const Build *build = original->build;
    Bytes file = changed.contents;
    if (!bytes_start_with(file, bytes_of_string("MZ"))) {
        file = carry_out_edit_list(draft, &original->image, changed);
    }
    PeImage image;
    if (pe_parse(&image, file) != PE_VALID || image.machine != build->machine ||
        image.base != build->base || !is_mostly_the_same(&original->image, &image)) {
        return fail(draft->context, STATUS_UNSUPPORTED,
                    "%s is not an edited copy of build %s. Give the original that it was made "
                    "from.",
                    changed.path, build->name);
    }
    compare_headers(draft, &original->image, &image);
    if (!diff_bytes(draft, original, &image) || !diff_resources(draft, &original->image, &image)) {
        return false;
    }
    if (!draft->edits) {
        return fail_without_edits(draft, changed.path);
    }
    draft_finish(draft, build->game, "Edits made by hand");
    return !failed(draft->context);
}
