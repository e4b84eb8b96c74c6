// Checks the lines of a build table against each other, before any file is at hand.
#include "patcher/link/sites.h"
#include "patcher/tables/tables.h"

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

static void check_site(Context *context, const Build *build, const Site *site) {
    check_address(context, build, site->address, site->expected.size, site->place);
    const char *fault = site_fault(build, site);
    const Site *first = find_site(build, site->name);
    if (fault) {
        fail_at(context, site->place, "%s", fault);
    } else if (first != site && !sites_agree(build, first, site)) {
        fail_at(context, site->place,
                "sites of one name must lead to one function, but this and %s:%u do not",
                first->place.path, first->place.number);
    }
}

// Caves and globals are claims on memory.
typedef struct {
    uint64_t address;
    uint32_t size;
    Place place;
} Claim;

bool check_build(Context *context, const Build *build) {
    LIST(Claim) claims = {0};
    for (EACH(const Symbol, symbol, build->symbols)) {
        if (symbol->size) {
            APPEND(context, claims, (Claim){symbol->value, symbol->size, symbol->place});
        }
        if (symbol->kind != SYMBOL_CONST) {
            check_address(context, build, symbol->value, symbol->size, symbol->place);
        }
    }
    for (EACH(const Cave, cave, build->caves)) {
        APPEND(context, claims, (Claim){cave->address, cave->size, cave->place});
        check_address(context, build, cave->address, cave->size, cave->place);
    }
    for (EACH(const Claim, claim, claims)) {
        for (const Claim *other = claims.items; other != claim; other++) {
            if (ranges_overlap(claim->address, claim->size, other->address, other->size)) {
                return fail_at(context, claim->place, "this overlaps the memory given at %s:%u",
                               other->place.path, other->place.number);
            }
        }
    }
    for (EACH(const Site, site, build->sites)) {
        check_site(context, build, site);
    }
    return !failed(context);
}
