// patcher info: what a file is, its sections, its patches and its globals.
#include "patcher/cli/report.h"
#include "patcher/cli/skeleton.h"
#include "pe/version.h"

static const char *access_of(const PeSection *section) {
    static const char *const names[] = {"---", "--x", "r--", "r-x", "-w-", "-wx", "rw-", "rwx"};
    return names[section->flags >> 29];
}

static void report_image(Json *json, const PeImage *image) {
    PeVersion version;
    pe_read_version(image, &version);
    json_string(json, "machine", pe_machine_name(image->machine));
    json_address(json, "base", image->base);
    json_address(json, "entry", image->base + image->entry);
    json_string(json, "version", version.number[0] ? version.number : NULL);
    json_string(json, "description", version.description[0] ? version.description : NULL);
    json_array(json, "sections");
    for (const PeSection *section = image->sections;
         section < image->sections + image->section_count; section++) {
        json_object(json, NULL);
        json_string(json, "name", section->name);
        json_address(json, "address", image->base + section->rva);
        json_number(json, "size", section->size);
        json_number(json, "offset", section->offset);
        json_number(json, "raw_size", section->raw_size);
        json_string(json, "access", access_of(section));
        json_end(json);
    }
    json_end(json);
}

static void report_json(Json *json, const char *path, const Identity *identity) {
    json_string(json, "file", path);
    json_number(json, "size", identity->image.file.size);
    json_hex(json, "sha256", digest_bytes(&identity->sha256));
    json_string(json, "state", state_name(identity->state));
    json_bool(json, "revertible", identity->original.size != 0);
    report_label(json, &identity->label);
    if (identity->verdict == PE_VALID) {
        report_image(json, &identity->image);
    }
    if (has_skeleton(identity)) {
        json_hex(json, "code_sha256", digest_bytes(&identity->code));
    }
}

// For a file that is refused by its size alone.
static void report_unread(Json *json, const char *path) {
    json_string(json, "file", path);
    json_string(json, "sha256", NULL);
    json_string(json, "state", state_name(STATE_UNSUPPORTED));
    report_label(json, &(Label){0});
}

static void print_sections(Text *out, const PeImage *image) {
    text_put(out, "Sections:\n");
    for (const PeSection *section = image->sections;
         section < image->sections + image->section_count; section++) {
        text_format(out, "  0x%08llx  %-*s %s  %u bytes, %u at file offset 0x%x\n",
                    (unsigned long long)image->base + section->rva, 9, section->name,
                    access_of(section), section->size, section->raw_size, section->offset);
    }
}

static void report_text(const Cli *cli, const char *path, const Identity *identity) {
    Text *out = cli->out;
    text_format(out, "File:    %s, %zu bytes\nSHA-256: ", path, identity->image.file.size);
    text_put_hex(out, digest_bytes(&identity->sha256), "");
    text_format(out, "\nState:   %s\n", state_name(identity->state));
    if (identity->label.game) {
        text_put(out, "Game:    ");
        print_build(cli, &identity->label);
    }
    print_names(out, "Patches: ", identity->label.patches);
    print_globals(out, &identity->label);
    if (identity->verdict == PE_VALID) {
        print_sections(out, &identity->image);
    }
    if (has_skeleton(identity)) {
        text_put(out, "For a build table:\n");
        print_skeleton(cli->context, out, "  ", path, identity);
    }
}

void run_info(Cli *cli) {
    const char *path = cli->options.operands.items[0];
    Identity identity;
    if (!identify_path(cli, cli->context, path, &identity)) {
        if (cli->json && cli->context->status == STATUS_UNSUPPORTED) {
            report_unread(cli->json, path);
        }
        return;
    }
    if (cli->json) {
        report_json(cli->json, path, &identity);
    } else if (!cli->options.table) {
        report_text(cli, path, &identity);
    } else if (has_skeleton(&identity)) {
        print_skeleton(cli->context, cli->out, "", path, &identity);
        return;
    } else if (identity.state == STATE_PATCHED) {
        fail(cli->context, STATUS_USAGE,
             "%s is patched, and a build table describes an original. Revert it first.", path);
    }
    require_sound(cli->context, path, &identity);
}
