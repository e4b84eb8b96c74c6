// All of the C library that the engine uses. WebAssembly has none, so string.c supplies it.
#ifndef PATCHER_WEB_STRING_H
#define PATCHER_WEB_STRING_H

#include <stddef.h>

void *memchr(const void *bytes, int value, size_t size);
int memcmp(const void *left, const void *right, size_t size);
void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int value, size_t size);
int strcmp(const char *a, const char *b);
size_t strlen(const char *string);

#endif
