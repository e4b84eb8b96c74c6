// patcher names: what a build's table and a file's resources offer to a patch.
#include "patcher/author/draft.h"
#include "patcher/cli/jobs.h"
#include "patcher/cli/report.h"
#include "patcher/tables/escapes.h"
#include "patcher/tables/resource_keys.h"
#include "pe/bitmap.h"
#include "pe/string_block.h"

static void report_site(const Cli *cli, const Site *site) {
    const char *convention = convention_word(site->convention.kind);
    if (convention && site->convention.kind != CALL_CDECL) {
        convention = format_string(cli->context, "%s %u", convention, site->convention.size);
    }
    if (cli->json) {
        json_object(cli->json, NULL);
        json_string(cli->json, "name", site->name);
        json_string(cli->json, "kind", site_kind_word(site->kind));
        json_address(cli->json, "address", site->address);
        json_hex(cli->json, "bytes", site->expected);
        json_string(cli->json, "convention", convention);
        json_end(cli->json);
        return;
    }
    text_format(cli->out, "site     %-*s %-*s 0x%08llx %s%s%s\n", 16, site->name, 8,
                site_kind_word(site->kind), (unsigned long long)site->address,
                hex_words(cli->context, site->expected), convention ? "  " : "",
                convention ? convention : "");
}

static void report_symbol(const Cli *cli, const Symbol *symbol) {
    if (cli->json) {
        json_object(cli->json, NULL);
        json_string(cli->json, "name", symbol->name);
        json_string(cli->json, "kind", symbol_keyword(symbol->kind));
        json_address(cli->json, symbol->kind == SYMBOL_CONST ? "value" : "address", symbol->value);
        json_number(cli->json, "size", symbol->size);
        json_end(cli->json);
        return;
    }
    text_format(cli->out, "%-*s %-*s 0x%08llx", 8, symbol_keyword(symbol->kind), 16, symbol->name,
                (unsigned long long)symbol->value);
    if (symbol->size) {
        text_format(cli->out, " bytes %u", symbol->size);
    }
    text_put(cli->out, "\n");
}

static void report_cave(const Cli *cli, const Cave *cave) {
    const char *kind = cave->is_code ? "code" : "data";
    if (cli->json) {
        json_object(cli->json, NULL);
        json_string(cli->json, "kind", kind);
        json_address(cli->json, "address", cave->address);
        json_number(cli->json, "size", cave->size);
        json_end(cli->json);
    } else {
        text_format(cli->out, "cave     %s 0x%08llx %u\n", kind, (unsigned long long)cave->address,
                    cave->size);
    }
}

static void report_resource(const Cli *cli, const char *keyword, const char *name,
                            const char *contents) {
    if (cli->json) {
        json_object(cli->json, NULL);
        json_string(cli->json, "kind", keyword);
        json_string(cli->json, "name", name);
        json_string(cli->json, "contents", contents);
        json_end(cli->json);
    } else {
        text_format(cli->out, "%-*s %s %s\n", 8, keyword, name, contents);
    }
}

static void report_strings(const Cli *cli, const PeResource *block) {
    for (uint32_t i = 0; i < PE_BLOCK_STRINGS; i++) {
        uint32_t id = (block->id.number - 1) * PE_BLOCK_STRINGS + i;
        Bytes text = pe_string_in(block->data, id);
        if (text.size) {
            report_resource(cli, "string", format_string(cli->context, "%u", id),
                            escaped(cli->context, text));
        }
    }
}

static void report_resources(const Cli *cli, const PeImage *image) {
    Context *context = cli->context;
    PeResources resources;
    pe_read_resources(context, image, &resources);
    for (EACH(const PeResource, resource, resources)) {
        const char *size = pe_has_type(resource, PE_TYPE_BITMAP)
                               ? pe_describe_bitmap(context, resource->data)
                               : format_string(context, "%zu bytes", resource->data.size);
        if (pe_has_type(resource, PE_TYPE_STRINGS)) {
            report_strings(cli, resource);
        } else if (!pe_has_type(resource, PE_TYPE_ICON_IMAGE)) {
            report_resource(cli, "resource", resource_words(context, resource->type, resource->id),
                            format_string(context, "(%s)", size));
        }
    }
}

static void start_list(const Cli *cli, const char *key, const char *heading) {
    if (cli->json) {
        json_return_to_top(cli->json);
        json_array(cli->json, key);
    } else {
        text_format(cli->out, "\n# %s\n", heading);
    }
}

void run_names(Cli *cli) {
    Inventory inventory;
    const Job *job = open_one_game(cli, cli->options.operands, &inventory);
    if (!job) {
        return;
    }
    if (cli->json) {
        report_origin(cli->json, job->selected.candidate);
        report_label(cli->json, &job->original->label);
    } else {
        text_put(cli->out, "# ");
        print_build(cli, &job->original->label);
    }
    start_list(cli, "sites", "Sites, to wrap or write");
    for (EACH(const Site, site, job->original->places.sites)) {
        report_site(cli, site);
    }
    start_list(cli, "symbols", "Symbols, for payloads");
    for (EACH(const Symbol, symbol, job->original->places.symbols)) {
        report_symbol(cli, symbol);
    }
    start_list(cli, "caves", "Free caves, which the linker fills");
    for (EACH(const Cave, cave, job->original->places.caves)) {
        report_cave(cli, cave);
    }
    start_list(cli, "resources", "Resources and strings, to replace by id");
    report_resources(cli, &job->original->image);
}
