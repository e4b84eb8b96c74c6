// The first overlap decides which patch is blamed. The other party is everything that overlaps any
// site of that patch, so that one message names all that must go.
#include "patcher/link/overlaps.h"

typedef LIST(const Chunk *) Chunks;

static uint64_t end_of(const Chunk *chunk) {
    return chunk->site->address + chunk->size;
}

static bool lies_earlier(const void *a, const void *b) {
    return (*(const Chunk *const *)a)->site->address < (*(const Chunk *const *)b)->site->address;
}

// The end of the run of chunks that starts at `first`, in which each overlaps an earlier one.
static size_t end_of_run(Chunks sites, size_t first) {
    uint64_t reach = end_of(sites.items[first]);
    size_t end = first + 1;
    for (; end < sites.count && sites.items[end]->site->address < reach; end++) {
        if (end_of(sites.items[end]) > reach) {
            reach = end_of(sites.items[end]);
        }
    }
    return end;
}

static bool wraps_site(const Wrap *wrap, const Site *site) {
    for (size_t i = 0; i < wrap->wrapped->sites.count; i++) {
        if (same_site(wrap->wrapped->sites.items[i], site)) {
            return true;
        }
    }
    return false;
}

// A wrapped site stays as long as any patch wraps it.
static void flag_editors(const Program *program, const Chains *chains, const Chunk *chunk,
                         bool *flags) {
    const Member *members = program->plan->members.items;
    if (chunk->writer) {
        flags[chunk->writer - members] = true;
        return;
    }
    for (EACH(const Wrap, wrap, chains->wraps)) {
        if (wraps_site(wrap, chunk->site)) {
            flags[wrap->member - members] = true;
        }
    }
}

// Flags the patches whose sites overlap a site of the same owner as `blamed`.
static void flag_rivals(const Program *program, const Chains *chains, Chunks sites,
                        const Chunk *blamed, bool *flags) {
    for (size_t first = 0, end = 0; first < sites.count; first = end) {
        end = end_of_run(sites, first);
        size_t own = first;
        while (own < end && sites.items[own]->owner != blamed->owner) {
            own++;
        }
        for (size_t i = first; own < end && i < end; i++) {
            if (sites.items[i]->owner != blamed->owner) {
                flag_editors(program, chains, sites.items[i], flags);
            }
        }
    }
}

static const char *advice_for(const Program *program, const Chains *chains, Chunks sites,
                              const Chunk *blamed, const Chunk *other) {
    Context *context = program->context;
    size_t count = program->plan->members.count;
    bool *own = allocate(context, count, sizeof *own);
    bool *rivals = allocate(context, count, sizeof *rivals);
    if (!rivals) {
        return "";
    }
    flag_editors(program, chains, blamed, own);
    flag_editors(program, chains, other, rivals);
    flag_rivals(program, chains, sites, blamed, rivals);
    Strings own_names = flag_dependents(context, program->plan, own);
    Strings rival_names = flag_dependents(context, program->plan, rivals);
    for (size_t i = 0; i < count; i++) {
        if (own[i] && rivals[i]) {
            return format_string(context,
                                 "Patch '%s' brings both edits with it, so change one of them.",
                                 program->plan->members.items[i].patch->name);
        }
    }
    return format_string(context, "Leave out %s, or else leave out %s.",
                         list_strings(context, own_names), list_strings(context, rival_names));
}

static bool report(const Program *program, const Chains *chains, Chunks sites, size_t first) {
    const Chunk *a = sites.items[first];
    const Chunk *b = sites.items[first + 1];
    // Built-in patches only wrap, so a write is the likelier one to be a mod's.
    const char *advice = b->writer && !a->writer ? advice_for(program, chains, sites, b, a)
                                                 : advice_for(program, chains, sites, a, b);
    return fail(
        program->context, STATUS_USAGE, "two edits overlap at 0x%08llx: %s (%s) and %s (%s). %s",
        (unsigned long long)b->site->address, a->purpose, a->owner, b->purpose, b->owner, advice);
}

bool check_overlaps(const Program *program, const Chains *chains) {
    Chunks sites = {0};
    for (const Chunk *chunk = program->first; chunk; chunk = chunk->next) {
        if (chunk->kind == CHUNK_SITE) {
            APPEND(program->context, sites, chunk);
        }
    }
    if (!SORT(program->context, sites, lies_earlier)) {
        return false;
    }
    for (size_t i = 0; i + 1 < sites.count; i++) {
        if (end_of(sites.items[i]) > sites.items[i + 1]->site->address) {
            return report(program, chains, sites, i);
        }
    }
    return true;
}
