// Prints the SHA-256 and size of every file in each given container, to compare with other tools.
//
// usage: unpack FILE...
#include "patcher/media/crc.h"
#include "patcher/media/search.h"
#include "tests/support/rig.h"

#include <stdio.h>

static bool allow(Container *container, uint64_t count, uint64_t size) {
    (void)container, (void)count, (void)size;
    return true;
}

static bool want_all(const Container *container, const char *name) {
    (void)container, (void)name;
    return true;
}

static bool print_entry(Container *container, Entry entry) {
    Context *context = container->context;
    if (entry.open) {
        entry.open(entry.self, &entry.contents);
    }
    Bytes contents = extent_read(context, entry.contents, 0, (size_t)entry.contents.size);
    if (entry.has_crc && crc_of(context, extent_of(contents)) != entry.crc) {
        fail_damaged(context, "a checksum is wrong");
    }
    const Format *format = find_format(contents);
    if (format && string_holds_like(format->name, "zisofs")) {
        fail(context, STATUS_UNSUPPORTED, "It is %s.", format->name);
    }
    const char *hex = digest_in_hex(sha256(contents));
    const char *error = take_error(context);
    printf("%s\t%zu\n", error ? error : hex, contents.size);
    return true;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        Context *context = &rig_open()->context;
        uint64_t allowance = MOST_UNPACKED;
        Extent file = extent_of(read_project_file(context, argv[i]));
        const Format *format = examine_file(context, file);
        printf("== %s\n", argv[i]);
        if (!format || !format->read) {
            puts("It is in no format that is read.\t0");
        } else if (!format->read(
                       &(Container){context, file, &allowance, allow, print_entry, want_all})) {
            printf("%s\t0\n", context->message);
        }
    }
    return 0;
}
