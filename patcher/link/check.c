// Addresses must lie in the image, sites must suit their kinds, and caves and globals must not
// overlap.
#include "patcher/link/check.h"

#include "patcher/link/sites.h"

static bool check_address(Context *context, const Build *build, uint64_t address, uint64_t size,
                          Place place) {
    if (address < build->base || address - build->base + size > INT32_MAX) {
        return fail_at(context, place,
                       "this is outside the image, which starts at 0x%08llx. Give the address as "
                       "a debugger shows it",
                       (unsigned long long)build->base);
    }
    return true;
}

static bool conventions_clash(Convention a, Convention b) {
    return a.kind != CALL_UNDECLARED && b.kind != CALL_UNDECLARED &&
           (a.kind != b.kind || a.size != b.size);
}

static void check_site(Context *context, const Build *build, const Site *site, const Site *first) {
    check_address(context, build, site->address, site->expected.size, site->place);
    const char *fault = site_fault(build, site);
    if (fault) {
        fail_at(context, site->place, "%s", fault);
    } else if (!sites_agree(build, first, site) ||
               conventions_clash(first->convention, site->convention)) {
        fail_at(context, site->place,
                "sites with the same name must lead to the same function, but this one and %s:%u "
                "do not",
                first->place.path, first->place.number);
    }
}

// The memory of a cave or a global.
typedef struct {
    uint64_t address;
    uint32_t size;
    Place place;
} Span;

typedef LIST(Span) Spans;

static void add_symbol(Context *context, Spans *spans, const Symbol *symbol) {
    if (symbol->size) {
        APPEND(context, *spans,
               (Span){.address = symbol->value, .size = symbol->size, .place = symbol->place});
    }
}

static void add_caves(Context *context, Spans *spans, const Places *places) {
    for (EACH(const Cave, cave, places->caves)) {
        if (cave->size) {
            APPEND(context, *spans,
                   (Span){.address = cave->address, .size = cave->size, .place = cave->place});
        }
    }
}

static bool starts_earlier(const void *a, const void *b) {
    return ((const Span *)a)->address < ((const Span *)b)->address;
}

static bool check_spans(Context *context, Spans spans) {
    SORT(context, spans, starts_earlier);
    for (size_t i = 1; i < spans.count; i++) {
        const Span *earlier = &spans.items[i - 1];
        const Span *span = &spans.items[i];
        if (ranges_overlap(earlier->address, earlier->size, span->address, span->size)) {
            return fail_at(context, span->place, "this overlaps the memory given at %s:%u",
                           earlier->place.path, earlier->place.number);
        }
    }
    return !failed(context);
}

bool check_places(Context *context, const Build *build, const Places *places) {
    Spans spans = {0};
    add_caves(context, &spans, places);
    for (EACH(const Cave, cave, places->caves)) {
        check_address(context, build, cave->address, cave->size, cave->place);
    }
    for (EACH(const Symbol, symbol, places->symbols)) {
        add_symbol(context, &spans, symbol);
        if (symbol->kind != SYMBOL_CONST) {
            check_address(context, build, symbol->value, symbol->size, symbol->place);
        }
    }
    check_spans(context, spans);
    for (EACH(const Site, site, places->sites)) {
        if (!failed(context)) {
            check_site(context, build, site, find_site(places, site->name));
        }
    }
    return !failed(context);
}

bool check_reserved(const Program *program) {
    Context *context = program->context;
    Spans spans = {0};
    add_caves(context, &spans, program->plan->places);
    for (EACH(const Symbol, symbol, program->plan->places->symbols)) {
        if (symbol->kind == SYMBOL_GLOBAL) {
            add_symbol(context, &spans, symbol);
        }
    }
    for (EACH(const Reserved, reserved, program->reserved)) {
        add_symbol(context, &spans, reserved->symbol);
    }
    return check_spans(context, spans);
}
