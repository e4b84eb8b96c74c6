// The line protocol between the driver and a test. Numbers and bytes are hexadecimal.
//
//   request                     answer
//   find MODULE FUNCTION        ok ADDRESS
//   read ADDRESS SIZE           ok BYTES
//   write ADDRESS BYTES         ok
//   call ADDRESS ARGUMENT...    ok RESULT BYTES...   on the game's thread
//   aside ADDRESS ARGUMENT...   ok RESULT BYTES...   on the driver's thread
//   idle                        ok                   when the game has handled all posted input
//
// An ARGUMENT is a number, or SIZE:BYTES for the address of a buffer that starts with BYTES. The
// answer has each buffer as the call left it. A request that fails gets `error TEXT`. Unasked come
// `event KIND BYTES`, `fatal ADDRESS TEXT` and, from the launcher, `exit STATUS`.
#include "driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ARGUMENTS = 12, MAX_REQUEST = 1 << 20 };

typedef struct {
    ULONG_PTR function, result;
    ULONG_PTR arguments[MAX_ARGUMENTS];
    size_t buffer_sizes[MAX_ARGUMENTS]; // 0 for a number
} Call;

static SRWLOCK output_lock = SRWLOCK_INIT;

static void put(const char *text, size_t size) {
    DWORD written;
    WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), text, (DWORD)size, &written, NULL);
}

static void begin_line(const char *text) {
    AcquireSRWLockExclusive(&output_lock);
    put(text, strlen(text));
}

static void put_bytes(const unsigned char *bytes, size_t size) {
    static char text[1 << 16];
    size_t used = 0;
    text[used++] = ' ';
    for (size_t i = 0; i < size; i++) {
        if (used + 2 > sizeof text) {
            put(text, used);
            used = 0;
        }
        text[used++] = "0123456789abcdef"[bytes[i] >> 4];
        text[used++] = "0123456789abcdef"[bytes[i] & 15];
    }
    put(text, used);
}

static void end_line(void) {
    put("\n", 1);
    ReleaseSRWLockExclusive(&output_lock);
}

static void say(const char *text) {
    begin_line(text);
    end_line();
}

static void begin_result(ULONG_PTR result) {
    char text[32];
    snprintf(text, sizeof text, "ok %p", (void *)result);
    begin_line(text);
}

void protocol_event(const char *kind, const void *data, size_t size) {
    begin_line("event ");
    put(kind, strlen(kind));
    put_bytes(data, size);
    end_line();
}

void protocol_fatal(const char *why, ULONG_PTR address) {
    char text[128];
    wsprintfA(text, "fatal %p %s", (void *)address, why); // needs little stack
    say(text);
    TerminateProcess(GetCurrentProcess(), 1);
}

static void report_hang(HANDLE game_thread) {
    CONTEXT context = {.ContextFlags = CONTEXT_CONTROL};
    SuspendThread(game_thread);
    GetThreadContext(game_thread, &context);
#ifdef _WIN64
    protocol_fatal("hangs", context.Rip);
#else
    protocol_fatal("hangs", context.Eip);
#endif
}

static char *next_word(char **rest) {
    char *word = *rest;
    *rest += strcspn(word, " \n");
    if (**rest) {
        *(*rest)++ = '\0';
    }
    return word;
}

static ULONG_PTR parse_number(const char *text) {
    return (ULONG_PTR)strtoull(text, NULL, 16);
}

static unsigned char *allocate(size_t size) {
    unsigned char *buffer = calloc(size + 1, 1);
    if (!buffer) {
        protocol_fatal("ran out of memory", 0);
        abort();
    }
    return buffer;
}

// Returns a new buffer of `size` bytes that starts with those in `hex`.
static unsigned char *parse_bytes(const char *hex, size_t size) {
    unsigned char *bytes = allocate(size);
    for (size_t i = 0; i < size && hex[0] && hex[1]; i++, hex += 2) {
        bytes[i] = (unsigned char)parse_number((char[]){hex[0], hex[1], '\0'});
    }
    return bytes;
}

static void serve_find(char *rest) {
    HMODULE module = LoadLibraryA(next_word(&rest));
    FARPROC function = module ? GetProcAddress(module, next_word(&rest)) : NULL;
    if (!function) {
        say("error no such function");
        return;
    }
    begin_result((ULONG_PTR)function);
    end_line();
}

static void serve_read(char *rest) {
    const void *address = (void *)parse_number(next_word(&rest));
    size_t size = parse_number(next_word(&rest));
    unsigned char *bytes = allocate(size);
    if (ReadProcessMemory(GetCurrentProcess(), address, bytes, size, NULL)) {
        begin_line("ok");
        put_bytes(bytes, size);
        end_line();
    } else {
        say("error cannot read there");
    }
    free(bytes);
}

static void serve_write(char *rest) {
    void *address = (void *)parse_number(next_word(&rest));
    const char *hex = next_word(&rest);
    size_t size = strlen(hex) / 2;
    unsigned char *bytes = parse_bytes(hex, size);
    BOOL done = WriteProcessMemory(GetCurrentProcess(), address, bytes, size, NULL);
    say(done ? "ok" : "error cannot write there");
    free(bytes);
}

// Passes every argument, since a function ignores those that it does not take.
static void make_call(void *context) {
    Call *call = context;
    const ULONG_PTR *a = call->arguments;
#ifdef _WIN64
    typedef ULONG_PTR N;
    call->result = ((N(*)(N, N, N, N, N, N, N, N, N, N, N, N))call->function)(
        a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10], a[11]);
#else
    // Restoring the stack pointer by hand serves stdcall and cdecl alike.
    ULONG_PTR value = call->function, count = MAX_ARGUMENTS;
    __asm__ volatile("mov %%esp, %%esi\n"
                     "1: pushl -4(%%edx,%%ecx,4)\n"
                     "loop 1b\n"
                     "call *%%eax\n"
                     "mov %%esi, %%esp"
                     : "+a"(value), "+c"(count), "+d"(a)
                     :
                     : "esi", "memory", "cc");
    call->result = value;
#endif
}

static Call parse_call(char *rest) {
    Call call = {.function = parse_number(next_word(&rest))};
    for (size_t i = 0; i < MAX_ARGUMENTS && *rest; i++) {
        const char *word = next_word(&rest);
        const char *colon = strchr(word, ':');
        call.arguments[i] = parse_number(word);
        if (colon) {
            call.buffer_sizes[i] = call.arguments[i];
            call.arguments[i] = (ULONG_PTR)parse_bytes(colon + 1, call.buffer_sizes[i]);
        }
    }
    return call;
}

// With no `game_thread`, makes the call on this one.
static void serve_call(char *rest, HANDLE game_thread) {
    Call call = parse_call(rest);
    if (!game_thread) {
        make_call(&call);
    } else if (!pump_run(make_call, &call)) {
        report_hang(game_thread);
    }
    begin_result(call.result);
    for (size_t i = 0; i < MAX_ARGUMENTS; i++) {
        if (call.buffer_sizes[i]) {
            put_bytes((void *)call.arguments[i], call.buffer_sizes[i]);
            free((void *)call.arguments[i]);
        }
    }
    end_line();
}

static void serve(char *rest, HANDLE game_thread) {
    const char *verb = next_word(&rest);
    if (strcmp(verb, "find") == 0) {
        serve_find(rest);
    } else if (strcmp(verb, "read") == 0) {
        serve_read(rest);
    } else if (strcmp(verb, "write") == 0) {
        serve_write(rest);
    } else if (strcmp(verb, "call") == 0) {
        serve_call(rest, game_thread);
    } else if (strcmp(verb, "aside") == 0) {
        serve_call(rest, NULL);
    } else if (strcmp(verb, "idle") != 0) {
        say("error unknown request");
    } else if (pump_wait_until_idle()) {
        say("ok");
    } else {
        report_hang(game_thread);
    }
}

// The test waits for each answer, so input never holds more than one line.
static bool read_request(char *line) {
    DWORD used = 0, got;
    while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), line + used, MAX_REQUEST - used, &got, NULL) &&
           got > 0) {
        used += got;
        if (line[used - 1] == '\n') {
            line[used - 1] = '\0';
            return true;
        }
    }
    return false;
}

DWORD WINAPI protocol_serve(void *game_thread) {
    static char line[MAX_REQUEST];
    while (read_request(line)) {
        serve(line, game_thread);
    }
    TerminateProcess(GetCurrentProcess(), 1);
    return 0;
}
