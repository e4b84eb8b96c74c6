// The release's number. The Makefile and the Windows version resource read it from here.
#ifndef PATCHER_VERSION_H
#define PATCHER_VERSION_H

#define PATCHER_VERSION "1.2.0"
#define PATCHER_VERSION_NUMBERS 1, 2, 0, 0

#endif
