// What the linker's tests share: a rig, one-function patches, and ways to follow the result.
#ifndef TESTS_UNIT_LINKING_H
#define TESTS_UNIT_LINKING_H

#include "tests/support/rig.h"
#include "tests/unit/test.h"

static Rig *rig;

static inline void start(Blueprint blueprint, const char *lines) {
    rig = rig_forge(blueprint);
    rig_add_build(rig, rig_join(rig, rig_forged_sites(rig), lines));
}

static inline Bytes at(uint32_t rva) {
    return pe_bytes_at(&rig->patched.image, rva);
}

static inline uint32_t relative(uint32_t field) {
    return field + 4 + bytes_u32(at(field), 0);
}

static inline uint32_t absolute(uint32_t field) {
    return (uint32_t)(bytes_number(at(field), 0, rig->image.pointer_size) - rig->image.base);
}

static inline uint32_t operand(uint32_t field) {
    return rig->image.pointer_size == 8 ? relative(field) : absolute(field);
}

// A function whose first byte is `mark`, and whose field at 1 leads to `callee`.
static inline Part function(const char *name, uint8_t mark, const char *callee) {
    return (Part){.defines = name, .size = 8, .fill = mark, .uses = {{callee, 1, USE_CALL}}};
}

static inline void add_wrapper(const char *patch, uint8_t mark, const char *lines) {
    Part part = function(patch, mark, rig_join(rig, "next_", patch));
    const char *object = rig_join(rig, patch, ".o");
    rig_add_object(rig, object, &part, 1);
    rig_add_patch(rig, patch,
                  rig_join(rig, format_string(&rig->context, "payload %s\n", object), lines));
}

static inline bool applies(void) {
    return CHECK(rig_apply_all(rig)) && CHECK(rig_round_trips(rig));
}

static inline void check_refused(const char *error) {
    CHECK(!rig_apply_all(rig));
    CHECK_EQ(rig->context.status, STATUS_USAGE);
    CHECK_CONTAINS(rig->context.message, error);
}

static inline void check_chain(uint32_t next, const char *marks) {
    for (; *marks; marks++, next = relative(next + 1)) {
        CHECK_EQ(bytes_u8(at(next), 0), *marks);
    }
    CHECK_EQ(next, FORGED_FUNCTION);
}

static inline const char *notes(void) {
    return list_strings(&rig->context, rig->patched.notes);
}

#endif
