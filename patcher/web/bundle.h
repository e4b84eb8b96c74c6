// Puts several outputs into one zip, since a browser may keep only one of two downloads.
#ifndef PATCHER_WEB_BUNDLE_H
#define PATCHER_WEB_BUNDLE_H

#include "patcher/front/outputs.h"

// The files are stored as they are, under their last names. Empty after an error.
Bytes bundle_outputs(Context *context, const OutputPlan *plan);

#endif
