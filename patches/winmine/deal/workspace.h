/* The scratch memory of deal_no_guess. Callers need only its size; include deal.h. */
#ifndef DEAL_WORKSPACE_H
#define DEAL_WORKSPACE_H

#include <stdint.h>

enum { DEAL_MAX_WIDTH = 30, DEAL_MAX_HEIGHT = 25 };

struct deal_workspace {
    uint8_t cell[DEAL_MAX_WIDTH * DEAL_MAX_HEIGHT];
};

#endif
