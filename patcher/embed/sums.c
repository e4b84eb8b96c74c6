// A build step: notices a payload's source that has changed since the objects were compiled.
//
// usage: sums print FILE...  or  sums check LIST FILE...
//
// It goes by contents, since a checkout gives its files no dates to go by.
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static void describe(char *line, size_t room, const char *path) {
    uint32_t sum = 0x811c9dc5; // FNV-1a
    FILE *file = fopen(path, "rb");
    for (int byte; file && (byte = getc(file)) != EOF;) {
        // A checkout on Windows may have added carriage returns.
        sum = byte == '\r' ? sum : (sum ^ (uint32_t)byte) * 0x01000193;
    }
    if (file) {
        fclose(file);
    }
    snprintf(line, room, "%08lx %s", (unsigned long)sum, path);
}

static int is_listed(FILE *list, const char *wanted) {
    char line[512];
    rewind(list);
    while (fgets(line, sizeof line, list)) {
        line[strcspn(line, "\r\n")] = '\0';
        if (strcmp(line, wanted) == 0) {
            return 1;
        }
    }
    return 0;
}

int main(int argc, char **argv) {
    int checks = argc > 2 && strcmp(argv[1], "check") == 0;
    FILE *list = checks ? fopen(argv[2], "r") : NULL;
    int stale = 0;
    for (int i = 2 + checks; i < argc; i++) {
        char line[512];
        describe(line, sizeof line, argv[i]);
        if (!checks) {
            puts(line);
        } else if (!list || !is_listed(list, line)) {
            fprintf(stderr,
                    "warning: %s has changed, but patcher has the stale objects from before. Run "
                    "'make binaries'.\n",
                    argv[i]);
            stale = 1;
        }
    }
    if (list) {
        fclose(list);
    }
    return stale || fflush(stdout);
}
