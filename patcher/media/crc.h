// The CRC-32 of zip archives.
#ifndef PATCHER_MEDIA_CRC_H
#define PATCHER_MEDIA_CRC_H

#include "patcher/media/extent.h"

uint32_t crc_of(Context *context, Extent extent);

#endif
