// Takes in the lines of each patch, and then starts from the wrapped sites to find what must be
// linked.
#include "patcher/link/resolve.h"

#include "patcher/link/check.h"
#include "patcher/link/claims.h"
#include "patcher/link/convention.h"
#include "patcher/link/doubts.h"
#include "patcher/link/overlaps.h"
#include "patcher/link/probe.h"
#include "patcher/link/references.h"
#include "patcher/link/replace.h"
#include "patcher/link/sites.h"
#include "patcher/link/trampoline.h"
#include "patcher/link/translations.h"
#include "patcher/link/writes.h"

static Convention convention_of(Resolver *resolver, const Name *wrapped) {
    const Name *end =
        wrapped->kind == NAME_HOOK ? find_function(resolver, wrapped->member, wrapped->step) : NULL;
    return end ? convention_of_function(end) : convention_of_sites(wrapped);
}

// PROBE marks its function with a variable. Assembly may do without.
static void check_probe(Resolver *resolver, const Step *step, const Name *function,
                        const Name *wrapped) {
    const char *mark = format_string(resolver->context, "%s_is_a_probe", function->text);
    bool is_marked = false;
    for (NAMED(entry, resolver->names.index, mark)) {
        is_marked |= resolver->names.all.items[entry->at]->unit == function->unit;
    }
    if (is_marked && !is_probe(wrapped)) {
        fail_at(resolver->context, step->place,
                "'%s' is written with PROBE, so it needs a site of kind 'probe'", function->text);
    } else if (!is_marked && is_probe(wrapped) && function->definition->is_compiled) {
        fail_at(resolver->context, step->place,
                "this site is a probe, so write its wrapper as PROBE(%s) { ... }", function->text);
    }
}

static void take_wrap(Resolver *resolver, const Member *member, const Step *step) {
    const Name *function = find_function(resolver, member, step);
    Name *wrapped = function ? names_find_edited(&resolver->names, member, step) : NULL;
    if (!wrapped) {
        return;
    }
    if (wrapped->kind == NAME_SITE && wrapped->sites.items[0]->kind == SITE_BYTES) {
        fail_at(resolver->context, step->place, "a site of kind 'bytes' cannot be wrapped");
    }
    check_probe(resolver, step, function, wrapped);
    if (!is_x64(resolver->program->build) && !is_probe(wrapped)) {
        check_convention(resolver->context, step, function, convention_of(resolver, wrapped));
    }
    APPEND(resolver->context, resolver->chains.wraps,
           (Wrap){.step = step,
                  .member = member,
                  .wrapped = wrapped,
                  .function = function,
                  .next = NULL});
}

static void take_publish(Resolver *resolver, const Member *member, const Step *step) {
    const Name *name = names_find(&resolver->names, member, step->name, NAME_SYMBOL, step->place);
    if (!name || name->symbol->kind != SYMBOL_RESERVED) {
        report_unknown(resolver->program, step->name, step->place, "Add a 'reserve' line for it");
        return;
    }
    Reserved *reserved = use_reserved(resolver, name);
    if (reserved) {
        reserved->is_published = true;
    }
}

static void take_supply(Resolver *resolver, const Member *member, const Step *step) {
    Target function = reach_name(resolver, find_function(resolver, member, step));
    APPEND(resolver->context, resolver->program->supplies,
           (Supply){.step = step, .patch = member->patch, .function = function});
}

static void take_words(Program *program, const Patch *patch, const Step *step) {
    const Source *source = find_named_file(program, patch, step);
    APPEND(program->context, program->words_files,
           (WordsFile){.step = step, .patch = patch, .source = source});
}

static void take_steps(Resolver *resolver, const Member *member) {
    check_left_out(&resolver->names, member);
    for (EACH(const Step, step, member->steps)) {
        if (step->kind == STEP_WRAP) {
            take_wrap(resolver, member, step);
        } else if (step->kind == STEP_WRITE) {
            take_write(&resolver->names, member, step);
        } else if (step->kind == STEP_STRING || step->kind == STEP_RESOURCE) {
            take_replacement(resolver->program, member->patch, step);
        } else if (step->kind == STEP_PUBLISH) {
            take_publish(resolver, member, step);
        } else if (step->kind == STEP_SUPPLY) {
            take_supply(resolver, member, step);
        } else if (step->kind == STEP_WORDS) {
            take_words(resolver->program, member->patch, step);
        } else if (step->kind == STEP_HOOK) {
            find_function(resolver, member, step);
        }
    }
}

// A probe's wrappers do not call each other, so its caller calls them all.
static Target enter_probe(Resolver *resolver, const Detour *detour, const char *owner) {
    Targets wrappers = {0};
    for (const Wrap *wrap = detour->wrap; wrap; wrap = wrap->next) {
        Target wrapper = reach_name(resolver, wrap->function);
        APPEND(resolver->context, wrappers, wrapper);
    }
    Chunk *caller = add_probe_caller(resolver->program, detour->site, wrappers, owner);
    return (Target){.chunk = add_trampoline(resolver->program, detour->site, caller, owner)};
}

static void take_detour(Resolver *resolver, const Detour *detour) {
    const char *owner = detour->wrap->member->patch->name;
    Target first = detour->site->kind == SITE_PROBE ? enter_probe(resolver, detour, owner)
                                                    : reach_name(resolver, detour->wrap->function);
    site_redirect(resolver->program, detour->site, first, owner);
}

static bool take_plan(Resolver *resolver) {
    Program *program = resolver->program;
    if (!names_gather(program, &resolver->names)) {
        return false;
    }
    for (EACH(const Member, member, program->plan->members)) {
        take_steps(resolver, member);
    }
    // A mistake in a language file counts even if no patch shows a text.
    if (program->words_files.count) {
        gather_languages(program);
    }
    return check_claims(resolver->context, program->plan) &&
           chains_make(resolver->context, &resolver->chains);
}

static bool follow_wrappers(Resolver *resolver) {
    for (EACH(const Detour, detour, resolver->chains.detours)) {
        take_detour(resolver, detour);
    }
    return follow_references(resolver);
}

bool resolve(Context *context, const Plan *plan, Program *program) {
    *program = (Program){.context = context, .plan = plan, .build = plan->build};
    Resolver resolver = {.context = context, .program = program};
    if (take_plan(&resolver) && follow_wrappers(&resolver) && check_reserved(program) &&
        check_overlaps(program, &resolver.chains)) {
        note_doubts(&resolver.names, &resolver.chains);
    }
    // An object that is out of date may be the whole cause of an error.
    for (size_t i = 0; failed(context) && i < resolver.names.payloads.units.count; i++) {
        const char *stale = resolver.names.payloads.units.items[i]->stale_note;
        if (stale) {
            extend_error(context, "\n%s", stale);
        }
    }
    return !failed(context);
}
