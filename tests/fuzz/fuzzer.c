// libFuzzer's entry. $FUZZ_TARGET names the target.
#include "pe/base/text.h"
#include "tests/fuzz/targets.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *name = getenv("FUZZ_TARGET");
    for (size_t i = 0; name && i < FUZZ_TARGET_COUNT; i++) {
        if (strings_equal(fuzz_targets[i].name, name) &&
            fuzz_targets[i].run(bytes_of(data, size))) {
            return 0;
        }
    }
    abort();
}
