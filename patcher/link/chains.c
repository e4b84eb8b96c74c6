// Groups wrapped names by the places that they share, and orders each group's wrappers.
#include "patcher/link/chains.h"

#include <string.h>

static bool site_lies_earlier(const void *a, const void *b) {
    return (*(const Site *const *)a)->address < (*(const Site *const *)b)->address;
}

void sort_sites(Context *context, Name *name) {
    SORT(context, name->sites, site_lies_earlier);
    size_t kept = 0;
    for (size_t i = 0; i < name->sites.count; i++) {
        const Site *site = name->sites.items[i];
        if (!kept || !same_site(name->sites.items[kept - 1], site)) {
            name->sites.items[kept++] = site;
        }
    }
    name->sites.count = kept;
}

// The groups are a union-find forest: each is a tree, named by its root, which points at itself.
static Name *group_of(Name *name) {
    while (name->group_parent != name) {
        // Pointing each name at its grandparent on the way keeps the paths short.
        Name *grandparent = name->group_parent->group_parent;
        name->group_parent = grandparent;
        name = grandparent;
    }
    return name;
}

static bool detour_lies_earlier(const void *a, const void *b) {
    return ((const Detour *)a)->site->address < ((const Detour *)b)->site->address;
}

// Lists each place once for each name that it is wrapped under.
static void group_names(Context *context, Chains *chains) {
    for (EACH(const Wrap, wrap, chains->wraps)) {
        Name *name = wrap->wrapped;
        for (size_t i = 0; !name->group_parent && i < name->sites.count; i++) {
            APPEND(context, chains->detours,
                   (Detour){.site = name->sites.items[i], .name = name, .wrap = NULL});
        }
        name->group_parent = name;
    }
    SORT(context, chains->detours, detour_lies_earlier);
    for (size_t i = 1; i < chains->detours.count; i++) {
        const Detour *detour = &chains->detours.items[i];
        const Detour *previous = detour - 1;
        if (same_site(previous->site, detour->site)) {
            Name *root = group_of(detour->name);
            root->group_parent = group_of(previous->name);
        }
    }
}

// The sort is stable, so patch names break ties.
static bool wraps_earlier(const void *left, const void *right) {
    const Wrap *a = left;
    const Wrap *b = right;
    const Name *group_a = group_of(a->wrapped);
    const Name *group_b = group_of(b->wrapped);
    if (group_a == group_b) {
        return a->step->order < b->step->order;
    }
    int order = strcmp(group_a->text, group_b->text);
    return order ? order < 0 : group_a->number < group_b->number;
}

static void keep_each_place_once(Chains *chains) {
    size_t kept = 0;
    for (EACH(Detour, detour, chains->detours)) {
        detour->wrap = detour->name->first_wrap;
        Detour *last = kept ? &chains->detours.items[kept - 1] : NULL;
        if (!last || !same_site(last->site, detour->site)) {
            chains->detours.items[kept++] = *detour;
        } else if (detour->wrap < last->wrap) {
            *last = *detour;
        }
    }
    chains->detours.count = kept;
}

bool chains_make(Context *context, Chains *chains) {
    group_names(context, chains);
    if (!SORT(context, chains->wraps, wraps_earlier)) {
        return false;
    }
    for (size_t i = 0; i < chains->wraps.count; i++) {
        Wrap *wrap = &chains->wraps.items[i];
        if (i > 0 && group_of(wrap[-1].wrapped) == group_of(wrap->wrapped)) {
            wrap[-1].next = wrap;
        }
        if (!wrap->wrapped->first_wrap) {
            wrap->wrapped->first_wrap = wrap;
        }
        index_add(context, &chains->functions, wrap->function->text, i);
    }
    keep_each_place_once(chains);
    return !failed(context);
}
