// Runs the registered tests, or those whose names contain the first argument.
#include "tests/unit/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_REPORTS = 5 };

static Test *first;
static Test **last = &first;
static const Test *current;
static int checks;
static int failures;
static FILE *message_log; // Gets every text that a test has checked, for tests/coverage.py.

void test_register(Test *test) {
    *last = test;
    last = &test->next;
}

// Counts a check, and says whether the caller should go on to describe a failure.
static bool report(bool holds, const char *file, int line) {
    checks++;
    if (holds || ++failures > MOST_REPORTS) {
        return false;
    }
    printf("FAIL %s\n  %s:%d: ", current->name, file, line);
    return true;
}

bool test_check(bool holds, const char *file, int line, const char *text) {
    if (report(holds, file, line)) {
        printf("%s\n", text);
    }
    return holds;
}

bool test_equal(long long got, long long want, const char *file, int line, const char *text) {
    if (report(got == want, file, line)) {
        printf("%s: got %lld, wanted %lld\n", text, got, want);
    }
    return got == want;
}

bool test_contains(const char *got, const char *part, const char *file, int line) {
    bool holds = got && strstr(got, part);
    if (holds && message_log) {
        fprintf(message_log, "%s\n", got);
    }
    if (report(holds, file, line)) {
        printf("\"%s\" is not in \"%s\"\n", part, got ? got : "(nothing)");
    }
    return holds;
}

int main(int argc, char **argv) {
    const char *log = getenv("MESSAGE_LOG");
    message_log = log ? fopen(log, "w") : NULL;
    int passed = 0;
    int failed = 0;
    for (current = first; current; current = current->next) {
        if (argc > 1 && !strstr(current->name, argv[1])) {
            continue;
        }
        checks = failures = 0;
        current->run();
        if (checks == 0) {
            printf("FAIL %s\n  it checks nothing\n", current->name);
        }
        *(failures || checks == 0 ? &failed : &passed) += 1;
    }
    printf("unit: %d passed, %d failed\n", passed, failed);
    return failed || !passed;
}
