// Interrupts the player at no cost in time, for patches that `needs notice`. It also says, once,
// that the registry has refused a write.
#ifndef PATCHES_SOL_HELPERS_NOTICE_H
#define PATCHES_SOL_HELPERS_NOTICE_H

#include "patches/common/messages.h" // for notice_show

// Call these around a dialog. They may nest.
void notice_stop_clock(void);
void notice_start_clock(void);

#endif
