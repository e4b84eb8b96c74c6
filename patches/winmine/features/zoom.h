// What the menu of `zoom` needs of it.
#ifndef PATCHES_WINMINE_FEATURES_ZOOM_H
#define PATCHES_WINMINE_FEATURES_ZOOM_H

enum { LARGEST_FACTOR = 8 };

// Each time the window is sized, zoom_factor becomes the wanted one, or the fitting one if that is
// smaller.
extern int wanted_factor, fitting_factor;

#endif
