// A line of the file is NAME ADDRESS SIZE KIND PATCH, and it has no other lines.
#include "patcher/cli/map.h"

#include "patcher/link/map.h"

bool plan_map(Cli *cli, Jobs jobs) {
    Context *context = cli->context;

    if (jobs.count > 1) {
        return fail(context, STATUS_USAGE,
                    "a map is of one game, and several were found. Choose one with --game.");
    }
    Buffer text = {.context = context};
    Map map = make_map(context, &jobs.items[0]->patched.program);
    for (EACH(const MapEntry, entry, map)) {
        buffer_put(&text,
                   bytes_of_string(format_string(context, "%s 0x%08llx %u %s %s\n", entry->name,
                                                 (unsigned long long)entry->address, entry->size,
                                                 entry->kind, entry->patch ? entry->patch : "-")));
    }
    append_strings(context, &cli->outputs.inputs, cli->mod_files);
    Output output = {.kind = OUTPUT_MAP, .path = cli->options.map, .contents = buffer_bytes(&text)};
    return APPEND(context, cli->outputs.files, output);
}

void report_map(const Cli *cli, const Patched *patched) {
    Json *json = cli->json;
    Map map = make_map(cli->context, &patched->program);
    json_array(json, "map");
    for (EACH(const MapEntry, entry, map)) {
        json_object(json, NULL);
        json_string(json, "name", entry->name);
        json_address(json, "address", entry->address);
        json_number(json, "size", entry->size);
        json_string(json, "kind", entry->kind);
        json_string(json, "patch", entry->patch);
        json_end(json);
    }
    json_end(json);
}
