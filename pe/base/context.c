// The arena, and the error that is kept with it.
#include "pe/base/context.h"

#include <string.h>

enum { BLOCK_SIZE = 1024 * 1024, ALIGNMENT = 16 };

// Heads each piece of memory that the allocator gave, padded to ALIGNMENT.
typedef struct Block {
    struct Block *next;
} Block;

void context_open(Context *context, Allocator allocator) {
    *context = (Context){.allocator = allocator};
}

Mark context_mark(const Context *context) {
    return (Mark){
        .blocks = context->blocks, .free = context->free, .free_size = context->free_size};
}

void context_release(Context *context, Mark mark) {
    while (context->blocks != mark.blocks) {
        Block *next = context->blocks->next;
        context->allocator.release(context->blocks);
        context->blocks = next;
    }
    context->free = mark.free;
    context->free_size = mark.free_size;
}

void context_close(Context *context) {
    context_release(context, (Mark){0});
}

bool fail(Context *context, Status status, const char *format, ...) {
    if (!failed(context)) {
        Text text = text_in(context->message, sizeof context->message);
        va_list values;
        va_start(values, format);
        text_format_list(&text, format, values);
        va_end(values);
        context->status = status;
    }
    return false;
}

// The room that is left after the error's message.
static Text end_of_message(Context *context) {
    size_t size = strlen(context->message);
    return text_in(context->message + size, sizeof context->message - size);
}

void extend_error(Context *context, const char *format, ...) {
    Text text = end_of_message(context);
    va_list values;
    va_start(values, format);
    text_format_list(&text, format, values);
    va_end(values);
}

void advise(Context *context, const char *format, ...) {
    Text text = end_of_message(context);
    va_list values;
    va_start(values, format);
    text_put(&text, " ");
    text_format_list(&text, format, values);
    va_end(values);
    context->advice_size += text.size;
}

void drop_advice(Context *context) {
    context->message[strlen(context->message) - context->advice_size] = '\0';
    context->advice_size = 0;
}

bool fail_again(Context *context, Status status, const char *message) {
    if (!failed(context)) {
        Text text = text_in(context->message, sizeof context->message);
        text_put(&text, message);
        context->status = status;
    }
    return false;
}

const char *take_error(Context *context) {
    if (!failed(context) || context->status == STATUS_SYSTEM) {
        return NULL;
    }
    context->status = STATUS_OK;
    context->advice_size = 0;
    const char *message = copy_string(context, bytes_of_string(context->message));
    return failed(context) ? NULL : message;
}

static uint8_t *add_block(Context *context, size_t size) {
    Block *block = size < SIZE_MAX / 2 ? context->allocator.allocate(ALIGNMENT + size) : NULL;
    if (!block) {
        fail(context, STATUS_SYSTEM, "out of memory. Close other programs and try again.");
        return NULL;
    }
    block->next = context->blocks;
    context->blocks = block;
    return (uint8_t *)block + ALIGNMENT;
}

void *allocate_raw(Context *context, size_t size) {
    if (failed(context)) {
        return NULL;
    }
#ifdef ARENA_SEPARATE_BLOCKS
    // For the sanitizers and the fault tests, which must see every allocation by itself.
    bool separate = true;
#else
    bool separate = size > BLOCK_SIZE / 4;
#endif
    if (separate) {
        return add_block(context, size);
    }
    size = (size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (size >= context->free_size) {
        context->free = add_block(context, BLOCK_SIZE);
        context->free_size = BLOCK_SIZE;
    }
    uint8_t *memory = context->free;
    if (memory) {
        context->free += size;
        context->free_size -= size;
    }
    return memory;
}

void *allocate(Context *context, size_t count, size_t size) {
    size_t total = count && size > SIZE_MAX / count ? SIZE_MAX : count * size;
    void *memory = allocate_raw(context, total);
    return memory ? memset(memory, 0, total) : NULL;
}
