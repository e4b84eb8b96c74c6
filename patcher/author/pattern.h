// Finds bytes in a program by a pattern such as "ff 05 ?? ?? ?? ??".
#ifndef PATCHER_AUTHOR_PATTERN_H
#define PATCHER_AUTHOR_PATTERN_H

#include "pe/base/context.h"
#include "pe/image.h"

enum { LONGEST_PATTERN = 256, MOST_MATCHES = 1000 };

typedef struct {
    size_t size;
    uint8_t values[LONGEST_PATTERN];
    uint8_t masks[LONGEST_PATTERN];
} Pattern;

// "?" stands for one hex digit, or by itself for a byte.
bool read_pattern(Context *context, const char *text, Pattern *pattern);

typedef LIST(uint32_t) Matches;

// Their RVAs, outside the resources. It fails past MOST_MATCHES.
bool find_matches(Context *context, const PeImage *image, const Pattern *pattern, Matches *matches);

#endif
