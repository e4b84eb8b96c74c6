// One fuzz target for each parser. Each returns false if a promise of the engine was broken.
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include "pe/base/bytes.h"

typedef struct {
    const char *name;
    bool (*run)(Bytes input);
} FuzzTarget;

// It has a file of its own, since the games' headers and the engine's do not go together.
bool fuzz_replay(Bytes input);

enum { FUZZ_TARGET_COUNT = 18 };
extern const FuzzTarget fuzz_targets[FUZZ_TARGET_COUNT];

#endif
