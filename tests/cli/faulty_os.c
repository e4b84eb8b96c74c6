// The POSIX front end with one system call made to go wrong.
//
// $FAULT_AT is the number of the call, counted from 1. Exit status 99 means that the run made fewer
// calls than that. $FAULT says what goes wrong:
//
//   kill       The process dies at the call, or halfway through it if it is a write.
//   terminate  The process gets SIGTERM at the call.
//   short      Every read and write is interrupted once, and then does only half of its work.
//   no-links   link never works.
//   twin       out.exe appears just before the call, as if an identical run had made it.
//   otherwise  The call fails as it would on a full disk.
#define _XOPEN_SOURCE 700
#define _FILE_OFFSET_BITS 64

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static long calls;

static long fault_at(void) {
    const char *number = getenv("FAULT_AT");
    return number ? strtol(number, NULL, 10) : 0;
}

static bool fault_is(const char *kind) {
    const char *fault = getenv("FAULT");
    return fault && strcmp(fault, kind) == 0;
}

static bool fails(void) {
    if (++calls != fault_at()) {
        return false;
    }
    if (fault_is("kill") || fault_is("terminate")) {
        raise(fault_is("kill") ? SIGKILL : SIGTERM);
        return false;
    }
    if (fault_is("twin")) {
        return link("../right.exe", "out.exe") != 0 && errno != EEXIST;
    }
    errno = ENOSPC;
    return true;
}

static bool is_interrupted(size_t *size) {
    if (fault_is("short")) {
        *size = (*size + 1) / 2;
        errno = EINTR;
    }
    return fault_is("short") && calls % 2;
}

static ssize_t faulty_write(int file, const void *bytes, size_t size) {
    bool is_cut_short = calls + 1 == fault_at() && !fault_is("terminate") && !fault_is("twin");
    if (is_cut_short && write(file, bytes, size / 2) < 0) {
        return -1;
    }
    return fails() || is_interrupted(&size) ? -1 : write(file, bytes, size);
}

static ssize_t faulty_read(int file, void *bytes, size_t size, off_t offset) {
    return fails() || is_interrupted(&size) ? -1 : pread(file, bytes, size, offset);
}

static int faulty_link(const char *from, const char *to) {
    errno = EPERM;
    return fault_is("no-links") || fails() ? -1 : link(from, to);
}

static void *faulty_malloc(size_t size) {
    return fails() ? NULL : malloc(size);
}

#define malloc faulty_malloc
#define write faulty_write
#define pread faulty_read
#define link faulty_link
#define open(...) (fails() ? -1 : (open)(__VA_ARGS__))
#define close(file) ((close)(file) || fails() ? -1 : 0)
#define fsync(file) (fails() ? -1 : (fsync)(file))
#define rename(from, to) (fails() ? -1 : (rename)(from, to))
#define stat(path, status) (fails() ? -1 : (stat)(path, status))
#define lstat(path, status) (fails() ? -1 : (lstat)(path, status))
#define main real_main
#include "patcher/posix/os.c" // NOLINT(bugprone-suspicious-include): it must see the macros.
#undef main

int main(int argc, char **argv) {
    int status = real_main(argc, argv);
    return calls < fault_at() ? 99 : status;
}
