// A build step: prints the C source that holds the given files.
//
// usage: embed ARRAY FILE...
#include <stdio.h>

static int print_array(const char *array, int index, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return 1;
    }
    printf("static const uint8_t %s%d[] = {", array, index);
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
    const char *array = argv[1];
    for (int i = 2; i < argc; i++) {
        if (print_array(array, i, argv[i])) {
            return 1;
        }
    }
    printf("const Source %s[] = {\n", array);
    for (int i = 2; i < argc; i++) {
        printf("{\"%s\", {%s%d, sizeof %s%d - 1}, true},\n", argv[i], array, i, array, i);
    }
    printf("};\nconst size_t %s_count = %d;\n", array, argc - 2);
    return fflush(stdout) || ferror(stdout);
}
