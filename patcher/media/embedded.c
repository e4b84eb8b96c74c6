// A cabinet is known by its start and a zip by its end. Either may hold another that is stored as
// it is, so the one that starts first is the outermost.
#include "patcher/media/embedded.h"

enum { MOST_ZIP_ENDS = 100, ZIP_END_SIZE = 22, ZIP_END_AT_COMMENT_SIZE = 20 };

typedef struct {
    const Format *format;
    uint64_t start;
    Extent archive;
} Earliest;

// The offset of the next `signature` from `at` on, or the size of the bytes.
static size_t find_signature(Bytes bytes, size_t at, const char *signature) {
    Bytes wanted = bytes_of_string(signature);
    for (; at < bytes.size; at++) {
        const uint8_t *found = memchr(bytes.data + at, *signature, bytes.size - at);
        if (!found) {
            break;
        }
        at = (size_t)(found - bytes.data);
        if (bytes_start_with(bytes_from(bytes, at), wanted)) {
            return at;
        }
    }
    return bytes.size;
}

static void consider_zip(Context *context, Extent program, uint64_t end, Earliest *earliest) {
    Extent zip = program;
    zip.size = end < program.size ? end : program.size;
    uint64_t start = 0;
    if (find_zip_start(context, zip, &start) && start < earliest->start) {
        *earliest = (Earliest){.format = zip_format, .start = start, .archive = zip};
    }
}

const Format *find_embedded_archive(Context *context, Extent program, Bytes start,
                                    Extent *archive) {
    Earliest earliest = {.start = UINT64_MAX};
    size_t at = find_signature(start, 0, "MSCF");
    while (at < start.size && !starts_like_cabinet(bytes_from(start, at))) {
        at = find_signature(start, at + 1, "MSCF");
    }
    if (at < start.size) {
        earliest = (Earliest){.format = cabinet_format, .start = at};
        extent_slice(context, program, at, program.size - at, &earliest.archive);
    }
    consider_zip(context, program, program.size, &earliest);
    at = find_signature(start, 0, "PK\5\6");
    for (int tries = 0; at < start.size && tries < MOST_ZIP_ENDS; tries++) {
        uint64_t end = (uint64_t)at + ZIP_END_SIZE + bytes_u16(start, at + ZIP_END_AT_COMMENT_SIZE);
        consider_zip(context, program, end, &earliest);
        at = find_signature(start, at + 1, "PK\5\6");
    }
    *archive = earliest.archive;
    return failed(context) ? NULL : earliest.format;
}
