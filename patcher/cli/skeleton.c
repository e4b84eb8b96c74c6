// Writes the lines of a build table that can be read off the file.
#include "patcher/cli/skeleton.h"

#include "patcher/front/paths.h"
#include "patcher/identify/code_hash.h"
#include "pe/resources.h"
#include "pe/version.h"

enum { LEAST_CAVE = 16 };

bool has_skeleton(const Identity *identity) {
    const PeImage *image = &identity->image;
    return identity->verdict == PE_VALID && !identity->has_record &&
           !image->directories[PE_CERTIFICATE].rva &&
           (image->machine == PE_MACHINE_X86 || image->machine == PE_MACHINE_X64);
}

// The file's name in lower case, as far as it is letters and digits.
static const char *guess_game(Context *context, const char *path) {
    enum { LONGEST = 31 };
    const char *name = lower_case(context, name_of(path));
    size_t size = 0;
    while ((name[size] >= 'a' && name[size] <= 'z') || (name[size] >= '0' && name[size] <= '9')) {
        size++;
    }
    return size ? copy_string(context, bytes_limit(bytes_of(name, size), LONGEST)) : "mine";
}

// By the language of its resources.
static const char *guess_edition(Context *context, const PeImage *image) {
    enum { PRIMARY = 0x3ff, TAIWAN = 0x404, HONG_KONG = 0xc04, BRAZIL = 0x416 };
    // Windows numbers the languages from 1 in this order.
    static const char codes[][3] = {"ar", "bg", "ca", "zh", "cs", "da", "de", "el", "en", "es",
                                    "fi", "fr", "he", "hu", "is", "it", "ja", "ko", "nl", "no",
                                    "pl", "pt", "rm", "ro", "ru", "hr", "sk", "sq", "sv", "th",
                                    "tr", "ur", "id", "uk", "be", "sl", "et", "lv", "lt"};
    PeResources resources;
    uint32_t language =
        pe_read_resources(context, image, &resources) ? pe_language_of(resources) : 0;
    take_error(context);
    if (language == TAIWAN || language == HONG_KONG || language == BRAZIL) {
        return language == BRAZIL ? "pt-br" : "zh-tw";
    }
    uint32_t primary = language & PRIMARY;
    if (primary >= 1 && primary <= COUNT_OF(codes)) {
        return codes[primary - 1];
    }
    return primary ? format_string(context, "language-%04x", language) : "neutral";
}

static void print_hash(Text *out, Digest digest) {
    text_put(out, "sha256:");
    text_put_hex(out, digest_bytes(&digest), "");
    text_put(out, "\n");
}

// What lies past a section's VirtualSize is unused by the program.
static void print_cave(Text *out, const char *indent, const PeImage *image,
                       const PeSection *section) {
    bool is_code = section->flags & PE_SECTION_EXECUTE;
    uint64_t start = (uint64_t)section->rva + section->size;
    Bytes stored = pe_section_at(image, start) == section ? pe_bytes_at(image, start) : (Bytes){0};
    size_t size = is_code ? stored.size : (size_t)(pe_section_end(image, section) - start);
    if ((is_code || section->flags & PE_SECTION_WRITE) && size >= LEAST_CAVE &&
        bytes_are_zero(stored) && !holds_only_resources(image, section)) {
        text_format(out, "%s# cave   %s 0x%08llx %zu\n", indent, is_code ? "code" : "data",
                    (unsigned long long)image->base + start, size);
    }
}

void print_skeleton(Context *context, Text *out, const char *indent, const char *path,
                    const Identity *identity) {
    const PeImage *image = &identity->image;
    const Build *build = identity->build;
    PeVersion version;
    pe_read_version(image, &version);
    text_format(out, "%sgame     %s\n", indent, build ? build->game : guess_game(context, path));
    text_format(out, "%sbuild    %s \"%s\"\n", indent, build ? build->name : "own",
                build ? build->description : "My own build");
    if (version.number[0]) {
        text_format(out, "%sversion  %s\n", indent, version.number);
    }
    text_format(out, "%smachine  %s\n", indent, pe_machine_name(image->machine));
    text_format(out, "%sbase     0x%08llx\n", indent, (unsigned long long)image->base);
    text_format(out, "%sentry    0x%08llx\n", indent,
                (unsigned long long)image->base + image->entry);
    for (const PeSection *section = image->sections;
         section < image->sections + image->section_count; section++) {
        const char *size = holds_only_resources(image, section)
                               ? "resources"
                               : format_string(context, "0x%x", section->size);
        text_format(out, "%ssection  %-*s %-*s 0x%08x\n", indent, 8,
                    section_label(context, section), 9, size, section->flags);
    }
    text_format(out, "%scode     ", indent);
    Digest code = {0};
    code_hash(context, image, &code);
    print_hash(out, code);
    text_format(out, "%sedition  %s ", indent,
                identity->label.edition ? identity->label.edition : guess_edition(context, image));
    print_hash(out, identity->sha256);
    for (size_t i = 0; i < image->section_count; i++) {
        print_cave(out, indent, image, &image->sections[i]);
    }
}
