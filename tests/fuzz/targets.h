// One fuzz target for each parser. Each returns false if a promise of the engine was broken.
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include "pe/base/bytes.h"

typedef struct {
    const char *name;
    bool (*run)(Bytes input);
} FuzzTarget;

enum { FUZZ_TARGET_COUNT = 12 };
extern const FuzzTarget fuzz_targets[FUZZ_TARGET_COUNT];

#endif
