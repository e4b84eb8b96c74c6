// Makes a constant of each fact that a payload asks for.
#include "patcher/link/facts.h"

#include "patcher/version.h"

static const char *chosen_patches(const Program *program) {
    Strings names = {0};
    for (EACH(const Member, member, program->plan->members)) {
        if (!member->patch->is_helper) {
            APPEND(program->context, names, member->patch->name);
        }
    }
    return list_strings(program->context, names);
}

Chunk *add_fact(Program *program, const char *name, const char *owner) {
    const char *text = NULL;
    if (strings_equal(name, "patcher_version")) {
        text = PATCHER_VERSION;
    } else if (strings_equal(name, "patcher_patches")) {
        text = chosen_patches(program);
    } else {
        return NULL;
    }
    Bytes contents = bytes_of_string(text);
    return add_chunk(program, (Chunk){.kind = CHUNK_CODE,
                                      .size = (uint32_t)contents.size + 1,
                                      .alignment = 2,
                                      .contents = contents,
                                      .owner = owner,
                                      .purpose = name});
}
