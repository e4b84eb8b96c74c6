// Reads a cue sheet, the text file that says which file holds the sectors of a raw disc image.
#ifndef PATCHER_MEDIA_CUE_H
#define PATCHER_MEDIA_CUE_H

#include "pe/base/bytes.h"

// The name of the file with the first track of data, as the sheet spells it. A sheet of music gives
// its last file. Empty if the text is no cue sheet.
Bytes cue_image_name(Bytes text);

#endif
