// The unit-test harness: TEST defines and registers a test, the CHECK macros fail it.
#ifndef TESTS_UNIT_TEST_H
#define TESTS_UNIT_TEST_H

#include <stdbool.h>

typedef struct Test {
    const char *name;
    void (*run)(void);
    struct Test *next;
} Test;

void test_register(Test *test);
bool test_check(bool holds, const char *file, int line, const char *text);
bool test_equal(long long got, long long want, const char *file, int line, const char *text);
bool test_contains(const char *got, const char *part, const char *file, int line);

#define TEST(name)                                                   \
    static void name(void);                                          \
    __attribute__((constructor)) static void register_##name(void) { \
        static Test test = {#name, name, 0};                         \
        test_register(&test);                                        \
    }                                                                \
    static void name(void)

// Each returns whether it held, and the test goes on either way.
#define CHECK(condition) test_check((condition), __FILE__, __LINE__, #condition)
#define CHECK_EQ(got, want) \
    test_equal((long long)(got), (long long)(want), __FILE__, __LINE__, #got " == " #want)
#define CHECK_CONTAINS(text, part) test_contains((text), (part), __FILE__, __LINE__)

#endif
