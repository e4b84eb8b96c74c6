// The memory and the error of one piece of work.
//
// All memory comes from one arena and is freed together. The first error is kept, and after it
// nothing more is allocated, so a run of appends needs only one check at its end.
#ifndef PE_BASE_CONTEXT_H
#define PE_BASE_CONTEXT_H

#include "pe/base/text.h"

// The values are the program's exit statuses.
typedef enum {
    STATUS_OK = 0,
    STATUS_DAMAGED = 1,
    STATUS_USAGE = 2,
    STATUS_UNSUPPORTED = 3,
    STATUS_UNPATCHED = 4,
    STATUS_SYSTEM = 5,
} Status;

// These behave as malloc and free.
typedef struct {
    void *(*allocate)(size_t size);
    void (*release)(void *memory);
} Allocator;

typedef struct {
    Allocator allocator;
    struct Block *blocks;
    uint8_t *free;
    size_t free_size;
    Status status;
    char message[2048]; // For the user, and safe to print.
    size_t advice_size; // How much of its end is advice.
} Context;

void context_open(Context *context, Allocator allocator);
void context_close(Context *context);

// A point in the arena's history.
typedef struct {
    struct Block *blocks;
    uint8_t *free;
    size_t free_size;
} Mark;

Mark context_mark(const Context *context);
// Frees all that has been allocated since the mark.
void context_release(Context *context, Mark mark);

static inline bool failed(const Context *context) {
    return context->status != STATUS_OK;
}

// Records an error, unless there is one already. Returns false, for `return fail(...)`.
PRINTF_LIKE(3) bool fail(Context *context, Status status, const char *format, ...);

// Adds text to the end of an error that has no advice yet.
PRINTF_LIKE(2) void extend_error(Context *context, const char *format, ...);
// Adds a sentence to the error that suits only one front end, and that others can leave out.
PRINTF_LIKE(2) void advise(Context *context, const char *format, ...);
void drop_advice(Context *context);
// Fails with a message that some context has made, and that is therefore not escaped again.
bool fail_again(Context *context, Status status, const char *message);
// Takes back the error, so that work can go on, and returns its message. An error of the system
// stays, and gives NULL, as no error does.
const char *take_error(Context *context);

// Zeroed memory, or NULL after an error.
void *allocate(Context *context, size_t count, size_t size);
// As allocate, for a caller that is about to write every byte.
void *allocate_raw(Context *context, size_t size);
// These five give "" after an error. Only the first escapes its `%s` values.
PRINTF_LIKE(2) const char *format_string(Context *context, const char *format, ...);
const char *join_bytes(Context *context, Bytes first, Bytes second);
const char *join_strings(Context *context, const char *first, const char *second);
const char *copy_string(Context *context, Bytes bytes);
const char *lower_case(Context *context, const char *text); // It changes only ASCII letters.

// A growing array. Appending may move the items.
#define LIST(Type)    \
    struct {          \
        Type *items;  \
        size_t count; \
    }
// NOLINTBEGIN(bugprone-sizeof-expression): the items may well be pointers.
// APPEND(context, list, item) is true if the item was added.
#define APPEND(context, list, ...)                                                           \
    ((list).items = make_room((context), (list).items, (list).count, sizeof(*(list).items)), \
     appended(!failed(context) && ((list).items[(list).count++] = (__VA_ARGS__), true)))
// Gives an empty list room for `most` items, which the caller stores itself, without APPEND. That
// touches a third of the memory. The items are NULL after an error.
#define RESERVE(context, list, most) \
    ((list).items = allocate_raw((context), (most) * sizeof(*(list).items)))
// NOLINTEND(bugprone-sizeof-expression)
// for (EACH(Type, item, list)) visits each item by pointer.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a name.
#define EACH(Type, item, list)                                                  \
    Type *item = (list).items, *item##_end = item ? item + (list).count : item; \
    item != item##_end;                                                         \
    item++
// NOLINTEND(bugprone-macro-parentheses)

typedef LIST(const char *) Strings;

bool strings_hold(Strings strings, const char *string);
void append_strings(Context *context, Strings *list, Strings more);
// "a, b, c"
const char *list_strings(Context *context, Strings strings);
// Cuts the text at any of these characters, and leaves out empty parts.
Strings split_string(Context *context, const char *text, const char *separators);

void *make_room(Context *context, void *items, size_t count, size_t size);
// A call, so that APPEND may stand as a statement without a warning.
static inline bool appended(bool done) {
    return done;
}

// A stable sort, so that results do not depend on the C library. `before` must not allocate.
bool sort(Context *context, void *items, size_t count, size_t size,
          bool (*before)(const void *a, const void *b));
// NOLINTBEGIN(bugprone-sizeof-expression)
#define SORT(context, list, before) \
    sort((context), (list).items, (list).count, sizeof(*(list).items), (before))
// NOLINTEND(bugprone-sizeof-expression)

#endif
