// What the menu of `zoom` needs of it.
#ifndef PATCHES_WINMINE_FEATURES_ZOOM_H
#define PATCHES_WINMINE_FEATURES_ZOOM_H

// Each time the window is sized, `factor` becomes the largest up to the wanted one that fits.
extern int wanted_factor, factor;

#endif
