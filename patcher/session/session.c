// The lifetime of a session's memory.
#include "patcher/session/session.h"

#include "patcher/front/os.h"
#include "patcher/front/sources.h"

void session_open(Session *session) {
    *session = (Session){0};
    context_open(&session->kept, os_allocator());
    context_open(&session->searched, os_allocator());
    context_open(&session->shown, os_allocator());
    context_open(&session->step, os_allocator());
    load_tables(&session->searched, (Strings){0}, &session->catalog, NULL);
}

void session_close(Session *session) {
    context_close(&session->step);
    context_close(&session->shown);
    context_close(&session->searched);
    context_close(&session->kept);
}

void reopen_context(Context *context) {
    context_close(context);
    context_open(context, os_allocator());
}

void clear_answer(Session *session) {
    reopen_context(&session->step);
    session->answer = (Answer){0};
}

const char *session_failure(const Session *session) {
    const Context *contexts[] = {&session->kept, &session->searched, &session->shown};
    for (size_t i = 0; i < COUNT_OF(contexts); i++) {
        if (failed(contexts[i])) {
            return contexts[i]->message;
        }
    }
    return NULL;
}
