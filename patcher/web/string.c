// The string functions for WebAssembly, but for those that patches/common/runtime.c has.
#include <string.h>

void *memchr(const void *bytes, int value, size_t size) {
    for (const unsigned char *at = bytes; size--; at++) {
        if (*at == (unsigned char)value) {
            return (void *)at;
        }
    }
    return NULL;
}

int strcmp(const char *a, const char *b) {
    while (*a && *a == *b) {
        a++;
        b++;
    }
    return (unsigned char)*a - (unsigned char)*b;
}

size_t strlen(const char *string) {
    size_t size = 0;
    while (string[size]) {
        size++;
    }
    return size;
}
