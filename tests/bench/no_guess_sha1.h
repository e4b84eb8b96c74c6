// SHA-1 of a short message, which is what sgt-mines masks its boards with.
#ifndef NO_GUESS_SHA1_H
#define NO_GUESS_SHA1_H

#include <stdint.h>

// The longest message that fits in one block with its padding.
enum { SHA1_MAX_MESSAGE = 55, SHA1_SIZE = 20 };

void sha1_short(const uint8_t *message, int size, uint8_t digest[SHA1_SIZE]);

#endif
