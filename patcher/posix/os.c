// The command line on a POSIX system.
#define _XOPEN_SOURCE 700
#define _FILE_OFFSET_BITS 64

#include "patcher/front/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_TEMPORARY_NAMES = 100 };

Allocator os_allocator(void) {
    return (Allocator){malloc, free};
}

bool os_is_separator(char c) {
    return c == '/';
}

static bool write_all(int file, Bytes bytes) {
    while (bytes.size) {
        ssize_t count = write(file, bytes.data, bytes.size);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        bytes = bytes_from(bytes, count < 0 ? 0 : (size_t)count);
    }
    return true;
}

bool os_print(bool is_error, Bytes text) {
    return write_all(is_error ? STDERR_FILENO : STDOUT_FILENO, text);
}

static OsKind kind_of(mode_t mode) {
    if (S_ISREG(mode)) {
        return OS_FILE;
    }
    return S_ISDIR(mode) ? OS_FOLDER : OS_OTHER;
}

const char *os_examine(Context *context, const char *path, OsKind *kind, uint64_t *size) {
    (void)context;
    struct stat status;
    if (stat(path, &status) == 0) {
        *kind = kind_of(status.st_mode);
        *size = (uint64_t)status.st_size;
        return NULL;
    }
    if (errno != ENOENT) {
        return strerror(errno);
    }
    // What is there now and is no link has only just been made, perhaps by another run.
    *kind = lstat(path, &status) == 0 && S_ISLNK(status.st_mode) ? OS_OTHER : OS_MISSING;
    return NULL;
}

static const char *read_exactly(int file, uint64_t offset, uint8_t *out, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = pread(file, out + done, size - done, (off_t)(offset + done));
        if (count == 0 || (count < 0 && errno != EINTR)) {
            return count ? strerror(errno) : OS_FILE_SHRANK;
        }
        done += count < 0 ? 0 : (size_t)count;
    }
    return NULL;
}

const char *os_read(Context *context, const char *path, uint64_t offset, uint8_t *out,
                    size_t size) {
    (void)context;
    // O_NONBLOCK, in case a FIFO has taken the file's place.
    int file = open(path, O_RDONLY | O_NONBLOCK);
    if (file < 0) {
        return strerror(errno);
    }
    const char *reason = read_exactly(file, offset, out, size);
    close(file);
    return reason;
}

const char *os_full_path(Context *context, const char *path, const char **full) {
    char *real = realpath(path, NULL);
    if (!real) {
        return strerror(errno);
    }
    *full = copy_string(context, bytes_of_string(real));
    free(real);
    return NULL;
}

const char *os_file_id(Context *context, const char *path, const char **id) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return strerror(errno);
    }
    *id = format_string(context, "%llx:%llx", (unsigned long long)status.st_dev,
                        (unsigned long long)status.st_ino);
    return NULL;
}

const char *os_plain_name(Context *context, const char *name) {
    (void)context;
    return name;
}

const char *os_list(Context *context, const char *folder, FolderItems *items) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return strerror(errno);
    }
    for (;;) {
        // Only errno tells an error from the end of the listing.
        errno = 0;
        const struct dirent *entry = readdir(listing);
        if (!entry) {
            break;
        }
        struct stat status;
        bool is_known = fstatat(dirfd(listing), entry->d_name, &status, 0) == 0;
        FolderItem item = {
            .name = copy_string(context, bytes_of_string(entry->d_name)),
            .is_folder = is_known && S_ISDIR(status.st_mode),
            .is_unknown = !is_known,
        };
        APPEND(context, *items, item);
    }
    int error = errno;
    closedir(listing);
    return error ? strerror(error) : NULL;
}

const char *os_may_write(Context *context, const char *folder) {
    (void)context;
    return access(*folder ? folder : ".", W_OK | X_OK) == 0 ? NULL : strerror(errno);
}

const char *os_make_folder(Context *context, const char *folder) {
    (void)context;
    return mkdir(folder, 0777) == 0 || errno == EEXIST ? NULL : strerror(errno);
}

// Returns errno, or 0. The file is closed either way.
static int fill(int file, Bytes contents) {
    int error = write_all(file, contents) ? 0 : errno;
    // Some file systems cannot sync, and say so with EINVAL.
    if (!error && fsync(file) != 0 && errno != EINVAL) {
        error = errno;
    }
    if (close(file) != 0 && !error) {
        error = errno;
    }
    return error;
}

// link refuses a name that is taken, where rename would replace it. FAT has no links.
static int give_name(const char *temporary, const char *path, bool replace) {
    if (!replace && link(temporary, path) == 0) {
        unlink(temporary);
        return 0;
    }
    if (!replace && errno == EEXIST) {
        return EEXIST;
    }
    return rename(temporary, path) == 0 ? 0 : errno;
}

// Only a Windows program or a script is made executable. The user's umask applies to both modes.
static mode_t mode_for(Bytes contents) {
    bool can_run = is_program(contents) || bytes_start_with(contents, bytes_of_string("#!"));
    return can_run ? 0777 : 0666;
}

static int write_and_name(Context *context, const char *folder, const char *path, Bytes contents,
                          bool replace) {
    for (unsigned attempt = 0; attempt < MOST_TEMPORARY_NAMES; attempt++) {
        const char *name =
            format_string(context, ".patcher-%u-%u.tmp", (unsigned)getpid(), attempt);
        const char *temporary = join_strings(context, folder, name);
        if (failed(context)) {
            return ENOMEM;
        }
        int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL, mode_for(contents));
        if (file < 0 && errno != EEXIST) {
            return errno;
        }
        if (file >= 0) {
            int error = fill(file, contents);
            if (!error) {
                error = give_name(temporary, path, replace);
            }
            if (error) {
                unlink(temporary);
            }
            return error;
        }
    }
    return EEXIST;
}

// Ctrl+C and its like wait until the temporary file is gone, one way or the other.
const char *os_write(Context *context, const char *folder, const char *path, Bytes contents,
                     bool replace) {
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, SIGHUP);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigprocmask(SIG_BLOCK, &held, &before);
    int error = write_and_name(context, folder, path, contents, replace);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return error ? strerror(error) : NULL;
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); // So that a size limit is an error to report, and no sudden death.
    return cli_main(argc, argv);
}
