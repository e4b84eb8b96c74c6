// Searches a folder: first by the names that are sought, and if that is not enough, by contents.
#ifndef PATCHER_MEDIA_FOLDER_H
#define PATCHER_MEDIA_FOLDER_H

#include "patcher/media/search.h"

typedef struct {
    const char *name;
    bool is_folder;
    bool is_unknown; // The system cannot say what it is, as with a link that leads to itself.
} FolderItem;

typedef LIST(FolderItem) FolderItems;

typedef struct FolderSearcher {
    Searcher searcher;
    bool (*list)(struct FolderSearcher *folder, const char *path, FolderItems *items);
    bool (*open)(struct FolderSearcher *folder, const char *path, Extent *contents);
    bool is_shallow;   // Only the folder's own files are looked at, and only by name.
    bool is_satisfied; // The caller sets this once it has been handed what it is after.
    bool is_cut_short; // The search sets this if it has had to leave contents unread.
} FolderSearcher;

// Contents are looked at this many folders down, in the files that have these endings.
enum { CONTENTS_DEPTH = 2 };
extern const char *const program_and_archive_endings[];
extern const size_t program_and_archive_endings_count;

// Fails for an error of the system or of the top folder itself, and past a limit.
bool search_folder(FolderSearcher *folder);

#endif
