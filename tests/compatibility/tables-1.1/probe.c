// A probe as version 1.1.0 compiled it, whose object must keep linking.
#include "patches/common/payload.h"

PROBE(watch) {
    registers->eax = registers->edi;
    registers->flags |= PROBE_ZERO;
}
