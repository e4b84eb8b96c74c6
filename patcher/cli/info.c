// patcher info: what a file is, with its sections, patches and globals; or what is inside it.
#include "patcher/cli/jobs.h"
#include "patcher/cli/report.h"
#include "patcher/cli/skeleton.h"
#include "patcher/identify/code_hash.h"
#include "pe/version.h"

static const char *access_of(const PeSection *section) {
    static const char *const names[] = {"---", "--x", "r--", "r-x", "-w-", "-wx", "rw-", "rwx"};
    // The top three flags say whether it can be written, read and executed.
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
        json_string(json, "name", pe_section_name(section));
        json_address(json, "address", image->base + section->rva);
        json_number(json, "size", section->size);
        json_number(json, "offset", section->offset);
        json_number(json, "raw_size", section->raw_size);
        json_string(json, "access", access_of(section));
        json_end(json);
    }
    json_end(json);
}

static bool is_read(const Identity *identity) {
    return identity->image.file.data != NULL;
}

static void report_candidate(Json *json, const Candidate *candidate) {
    const Identity *identity = candidate->identity;
    report_origin(json, candidate);
    if (is_read(identity)) {
        json_number(json, "size", identity->image.file.size);
        json_hex(json, "sha256", digest_bytes(&identity->sha256));
    } else {
        json_string(json, "sha256", NULL);
    }
    json_string(json, "state", state_name(identity->state));
    json_bool(json, "revertible", identity->original.size != 0);
    report_label(json, &identity->label);
}

static void report_details(const Cli *cli, const Candidate *candidate) {
    Json *json = cli->json;
    const Identity *identity = candidate->identity;
    report_candidate(json, candidate);
    if (identity->verdict == PE_VALID) {
        report_image(json, &identity->image);
    }
    Digest code;
    if (has_skeleton(identity) && code_hash(cli->context, &identity->image, &code)) {
        json_hex(json, "code_sha256", digest_bytes(&code));
    }
}

static bool is_selected(const Selection *selection, const Candidate *candidate) {
    for (EACH(const SelectedGame, selected, selection->games)) {
        if (selected->candidate == candidate) {
            return true;
        }
    }
    return false;
}

static void report_contents(Json *json, const Inventory *inventory, const Selection *selection) {
    json_array(json, "contents");
    for (EACH(const Candidate, candidate, inventory->candidates)) {
        const Companion *companion = candidate->identity->companion;
        json_object(json, NULL);
        report_candidate(json, candidate);
        json_bool(json, "chosen", is_selected(selection, candidate));
        json_string(json, "companion", companion ? companion->dll : NULL);
        json_string(json, "problem", companion ? NULL : candidate->identity->problem);
        json_end(json);
    }
    json_end(json);
    json_strings(json, "notes", selection->notes);
}

static void print_contents(const Cli *cli, const Inventory *inventory, const Selection *selection) {
    for (EACH(const Candidate, candidate, inventory->candidates)) {
        const Identity *identity = candidate->identity;
        text_format(cli->out, "%s%s\n    ", candidate->path,
                    is_selected(selection, candidate) ? " (chosen)" : "");
        if (identity->companion) {
            text_format(cli->out, "%s for %s\n", identity->companion->dll,
                        pe_machine_name(identity->image.machine));
        } else if (identity->problem) {
            text_format(cli->out, "%s\n", identity->problem);
        } else {
            print_build(cli, &identity->label);
            print_names(cli->out, "    Patches: ", identity->label.patches);
        }
    }
}

static void print_sections(Text *out, const PeImage *image) {
    text_put(out, "Sections:\n");
    for (const PeSection *section = image->sections;
         section < image->sections + image->section_count; section++) {
        text_format(out, "  0x%08llx  %-*s %s  %u bytes, %u at file offset 0x%x\n",
                    (unsigned long long)image->base + section->rva, 9, pe_section_name(section),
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

static void print_table(const Cli *cli, const Candidate *candidate) {
    if (has_skeleton(candidate->identity)) {
        print_skeleton(cli->context, cli->out, "", candidate->path, candidate->identity);
    } else {
        fail(cli->context, STATUS_USAGE,
             "%s is patched, and a build table describes an original. Revert it first.",
             candidate->path);
    }
}

static void run_table(const Cli *cli, const Inventory *inventory, const Candidate *bare) {
    Selection selection;
    if (bare && has_skeleton(bare->identity)) {
        print_table(cli, bare);
    } else if (select_by_options(cli, inventory, &selection) && selection.games.count == 1) {
        print_table(cli, selection.games.items[0].candidate);
    } else {
        fail(cli->context, STATUS_USAGE, "several games were found. Choose one with --game.");
    }
}

void run_info(Cli *cli) {
    Inventory inventory;
    if (!gather_operands(cli, &inventory)) {
        return;
    }
    bool is_bare = inventory.candidates.count == 1 && !inventory.candidates.items[0].member;
    const Candidate *bare = is_bare ? &inventory.candidates.items[0] : NULL;
    if (cli->options.table) {
        run_table(cli, &inventory, bare);
        return;
    }
    if (!cli->json && bare && is_read(bare->identity)) {
        report_text(cli, bare->path, bare->identity);
    }
    if (cli->json) {
        json_strings(cli->json, "mods", cli->given_mods);
    }
    Selection selection = {0};
    select_by_options(cli, &inventory, &selection);
    if (!cli->json) {
        if (!bare) {
            print_contents(cli, &inventory, &selection);
        }
        return;
    }
    if (bare || selection.games.count == 1) {
        report_details(cli, bare ? bare : selection.games.items[0].candidate);
    } else {
        json_string(cli->json, "file", cli->options.operands.items[0]);
        json_string(cli->json, "state", selection.games.count ? "several" : "unsupported");
    }
    report_contents(cli->json, &inventory, &selection);
}
