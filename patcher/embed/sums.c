// A build step: ties each committed file to the inputs that it was made from.
//
// usage: sums print           prints the list of sums
//        sums outdated LIST   prints the input lines whose sums are not those in LIST
//        sums check LIST      says what is wrong with each of those, and fails if there is one
//
// Each line of standard input names a file and then its inputs. Whatever an input includes with
// #include "PATH" is an input too. A line of LIST is the file's sum, its inputs' sum and its path.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_ROOM = 128, LINE_ROOM = 4096, MOST_FILES = 2048, MOST_INCLUDES = 32 };

// The sums are FNV-1a.
#define EMPTY_SUM UINT32_C(0x811c9dc5)

typedef struct File {
    char path[PATH_ROOM];
    uint32_t sum;
    struct File *includes[MOST_INCLUDES];
    int include_count;
    int counted_in; // the last line of input whose sum has this file in it
} File;

typedef struct {
    uint32_t own, inputs;
} Sums;

// Each is read once, however many others include it.
static File files[MOST_FILES];
static int file_count;

static uint32_t add_byte(uint32_t sum, uint32_t byte) {
    return (sum ^ (byte & 0xff)) * 0x01000193;
}

static void stop(const char *why, const char *path) {
    fprintf(stderr, "sums: %s: %s\n", why, path);
    exit(2);
}

static bool is_binary(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && (strcmp(ending, ".o") == 0 || strcmp(ending, ".exe") == 0);
}

static File *file_at(const char *path);

static void read_includes(File *file, FILE *stream) {
    char line[LINE_ROOM], path[PATH_ROOM];
    while (fgets(line, sizeof line, stream)) {
        if (line[0] != '#' || sscanf(line, "#include \"%127[^\"]", path) != 1) {
            continue;
        }
        if (file->include_count == MOST_INCLUDES) {
            stop("too many includes", file->path);
        }
        File *included = file_at(path);
        file->includes[file->include_count++] = included;
    }
}

// A missing file has the sum of an empty one.
static void read_file(File *file) {
    file->sum = EMPTY_SUM;
    FILE *stream = fopen(file->path, "rb");
    if (!stream) {
        return;
    }
    bool is_text = !is_binary(file->path);
    for (int byte = getc(stream); byte != EOF; byte = getc(stream)) {
        // A checkout on Windows may have added carriage returns to a text.
        if (!is_text || byte != '\r') {
            file->sum = add_byte(file->sum, (uint32_t)byte);
        }
    }
    if (is_text) {
        rewind(stream);
        read_includes(file, stream);
    }
    fclose(stream);
}

static File *file_at(const char *path) {
    for (File *file = files; file < files + file_count; file++) {
        if (strcmp(file->path, path) == 0) {
            return file;
        }
    }
    if (file_count == MOST_FILES || strlen(path) >= PATH_ROOM) {
        stop("too many files, or too long a path", path);
    }
    File *file = &files[file_count++];
    snprintf(file->path, sizeof file->path, "%s", path);
    read_file(file);
    return file;
}

static uint32_t add_input(uint32_t sum, File *input, int line_number) {
    if (input->counted_in == line_number) {
        return sum;
    }
    input->counted_in = line_number;
    for (int shift = 0; shift < 32; shift += 8) {
        sum = add_byte(sum, input->sum >> shift);
    }
    for (int i = 0; i < input->include_count; i++) {
        sum = add_input(sum, input->includes[i], line_number);
    }
    return sum;
}

// Cuts `line` into words, so that only the file's path is left of it.
static Sums add_up(char *line, int line_number) {
    Sums sums = {file_at(strtok(line, " \n"))->sum, EMPTY_SUM};
    for (char *input = strtok(NULL, " \n"); input; input = strtok(NULL, " \n")) {
        sums.inputs = add_input(sums.inputs, file_at(input), line_number);
    }
    return sums;
}

// Returns what is wrong with the file, or NULL.
static const char *find_fault(FILE *list, const char *path, Sums now) {
    char line[LINE_ROOM];
    rewind(list);
    while (fgets(line, sizeof line, list)) {
        const char *own = strtok(line, " "), *inputs = strtok(NULL, " ");
        const char *listed_path = strtok(NULL, "\r\n");
        if (!listed_path || strcmp(listed_path, path) != 0) {
            continue;
        }
        if (strtoul(inputs, NULL, 16) != now.inputs) {
            return "is stale: its sources have changed";
        }
        return strtoul(own, NULL, 16) == now.own ? NULL : "is not what its sources made";
    }
    return "has not been built";
}

int main(int argc, char **argv) {
    FILE *list = argc == 3 ? fopen(argv[2], "r") : NULL;
    if (argc == 3 && !list) {
        stop("this list cannot be read", argv[2]);
    }
    bool checks = list && strcmp(argv[1], "check") == 0;
    int faults = 0;
    char line[LINE_ROOM], path[LINE_ROOM];
    for (int number = 1; fgets(line, sizeof line, stdin); number++) {
        memcpy(path, line, sizeof path);
        Sums sums = add_up(path, number);
        const char *fault = list ? find_fault(list, path, sums) : NULL;
        if (!list) {
            printf("%08lx %08lx %s\n", (unsigned long)sums.own, (unsigned long)sums.inputs, path);
        } else if (fault && checks) {
            fprintf(stderr, "%s %s. Run 'make binaries'.\n", path, fault);
            faults++;
        } else if (fault) {
            fputs(line, stdout);
        }
    }
    return faults || fflush(stdout);
}
