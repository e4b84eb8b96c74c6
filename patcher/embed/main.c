// A build step: prints the C source that holds the given tables and payloads.
#include <stdio.h>

static int print_array(int index, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return 1;
    }
    printf("static const uint8_t file%d[] = {", index);
    long count = 0;
    for (int byte = getc(file); byte != EOF; byte = getc(file)) {
        printf(++count % 32 ? "%d," : "%d,\n", byte);
    }
    printf("0};\n");
    int error = ferror(file);
    return fclose(file) || error;
}

int main(int argc, char **argv) {
    printf("#include \"patcher/front/sources.h\"\n");
    for (int i = 1; i < argc; i++) {
        if (print_array(i, argv[i])) {
            return 1;
        }
    }
    printf("const Source built_in_sources[] = {\n");
    for (int i = 1; i < argc; i++) {
        printf("{\"%s\", {file%d, sizeof file%d - 1}, true},\n", argv[i], i, i);
    }
    printf("};\nconst size_t built_in_source_count = %d;\n", argc - 1);
    return fflush(stdout) || ferror(stdout);
}
