// Shows every move that is not a drag as a glide, for patches that `needs glide`. The move itself
// is made at once, and a key or a click ends the glide.
#ifndef PATCHES_SOL_HELPERS_GLIDE_H
#define PATCHES_SOL_HELPERS_GLIDE_H

#include <stdbool.h>

enum { USUAL_GLIDE = 100 };
extern int glide_milliseconds;

// Whether the pointer has left the place where the button went down. If not, it is a click.
bool press_is_a_drag(void);

#endif
