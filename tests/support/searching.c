// A searcher that writes down what it is told.
#include "tests/support/searching.h"

#include "patcher/media/crc.h"
#include "patcher/media/search.h"
#include "pe/base/buffer.h"

typedef struct {
    Searcher searcher;
    Buffer log;
} Logger;

const char *found_line(Context *context, const char *path, Bytes program) {
    return format_string(context, "%s=%08x\n", path, crc_of(context, extent_of(program)));
}

static bool log_program(Searcher *searcher, const char *path, Bytes program,
                        bool is_self_extractor) {
    (void)is_self_extractor;
    buffer_put(&((Logger *)searcher)->log,
               bytes_of_string(found_line(searcher->context, path, program)));
    return true;
}

static bool log_miss(Searcher *searcher, const char *path, const char *why, Miss miss) {
    (void)miss;
    Buffer *log = &((Logger *)searcher)->log;
    buffer_put(log, bytes_of_string(format_string(log->context, "%s: %s\n", path, why)));
    return true;
}

static bool go_on(Searcher *searcher, const char *path) {
    (void)searcher, (void)path;
    return true;
}

const char *search_bytes(Context *context, Bytes file) {
    static const char *names[] = {"game.exe", "game.ex_"};
    Context scratch;
    context_open(&scratch, context->allocator);
    Logger logger = {{&scratch, {names, COUNT_OF(names)}, log_program, log_miss, go_on},
                     {.context = context}};
    const Format *format = examine_file(&scratch, extent_of(file));
    if (format && !search_file(&logger.searcher, extent_of(file), format)) {
        log_miss(&logger.searcher, "error", scratch.message, MISS_DAMAGED);
    }
    context_close(&scratch);
    return copy_string(context, buffer_bytes(&logger.log));
}
