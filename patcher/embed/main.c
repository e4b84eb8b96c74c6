// A build step: prints the C source that holds the given files.
//
// usage: embed ARRAY FILE...
//
// The files lie in one array in the order given, which is the order in which a run reads them.
#include <stdio.h>
#include <stdlib.h>

// Returns the file's size.
static long print_bytes(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(1);
    }

    long count = 0;
    for (int byte = getc(file); byte != EOF; byte = getc(file)) {
        printf(++count % 32 ? "%d," : "%d,\n", byte);
    }
    if (ferror(file) || fclose(file)) {
        perror(path);
        exit(1);
    }
    return count;
}

int main(int argc, char **argv) {
    enum { MOST_FILES = 4096 };
    static long sizes[MOST_FILES];
    if (argc < 3 || argc > MOST_FILES) {
        fputs("usage: embed ARRAY FILE...\n", stderr);
        return 2;
    }
    const char *array = argv[1];
    printf("#include \"patcher/front/sources.h\"\nstatic const uint8_t %s_bytes[] = {", array);
    for (int i = 2; i < argc; i++) {
        sizes[i] = print_bytes(argv[i]);
    }
    printf("};\nstatic const Source %s_items[] = {\n", array);
    long offset = 0;
    for (int i = 2; i < argc; i++) {
        printf("{\"%s\", {%s_bytes + %ld, %ld}, true},\n", argv[i], array, offset, sizes[i]);
        offset += sizes[i];
    }
    printf("};\nconst Sources %s = {(Source *)%s_items, %d};\n", array, array, argc - 2);
    return fflush(stdout) || ferror(stdout);
}
