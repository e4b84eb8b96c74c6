// Plans the sweep greedily: it always finishes the begun number that has the fewest cells left.
#include "patches/winmine/odds/sweep.h"

struct plan {
    struct sweep *sweep;
    const struct odds_view *puzzle;
    uint8_t room[ODDS_CELLS]; // of a number: its cells that are in no box yet
    int begun_count;
    struct begun {
        int number, slot;
    } begun[SWEEP_SLOTS]; // oldest first
    uint32_t used_slots;
};

// Returns the number's slot, or -1 if there is none to give it.
static int slot_of(struct plan *plan, int number) {
    for (int i = 0; i < plan->begun_count; i++) {
        if (plan->begun[i].number == number) {
            return plan->begun[i].slot;
        }
    }
    for (int slot = 0; slot < SWEEP_SLOTS; slot++) {
        if (!(plan->used_slots >> slot & 1)) {
            plan->used_slots |= 1U << slot;
            plan->begun[plan->begun_count++] = (struct begun){number, slot};
            return slot;
        }
    }
    return -1;
}

static void free_finished_slots(struct plan *plan) {
    int kept = 0;
    for (int i = 0; i < plan->begun_count; i++) {
        if (plan->room[plan->begun[i].number]) {
            plan->begun[kept++] = plan->begun[i];
        } else {
            plan->used_slots &= ~(1U << plan->begun[i].slot);
        }
    }
    plan->begun_count = kept;
}

static bool link_numbers(struct plan *plan, struct box *box) {
    box->number_count = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
        int number = box->cell[0] + odds_around[i];
        if (!is_number(plan->puzzle, number)) {
            continue;
        }
        int slot = slot_of(plan, number);
        if (slot < 0) {
            return false;
        }
        plan->room[number] = (uint8_t)(plan->room[number] - box->size);
        box->number[box->number_count++] =
            (struct box_number){(uint8_t)slot, plan->puzzle->cell[number], plan->room[number]};
    }
    free_finished_slots(plan);
    return true;
}

// The numbers beside one neighbour of `centre`, as bits of the 5 x 5 block around that centre. It
// is 0 if the neighbour is not waiting for a box.
static uint32_t numbers_beside(const struct plan *plan, int centre, int neighbour) {
    static const uint8_t shift[NEIGHBOURS] = {0, 1, 2, 5, 7, 10, 11, 12};
    int cell = centre + odds_around[neighbour];
    if (!is_covered(plan->puzzle, cell) || plan->sweep->is_boxed[cell]) {
        return 0;
    }
    uint32_t bits = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
        bits |= (uint32_t)is_number(plan->puzzle, cell + odds_around[i]) << shift[i];
    }
    return bits << shift[neighbour];
}

static bool finish_number(struct plan *plan, int number) {
    uint32_t numbers[NEIGHBOURS];
    for (int i = 0; i < NEIGHBOURS; i++) {
        numbers[i] = numbers_beside(plan, number, i);
    }
    for (int first = 0; first < NEIGHBOURS; first++) {
        uint32_t these = numbers[first];
        if (!these) {
            continue;
        }
        struct box *box = &plan->sweep->box[plan->sweep->count++];
        box->size = 0;
        for (int i = first; i < NEIGHBOURS; i++) {
            if (numbers[i] == these) {
                numbers[i] = 0;
                box->cell[box->size++] = (uint16_t)(number + odds_around[i]);
                plan->sweep->is_boxed[number + odds_around[i]] = true;
            }
        }
        if (!link_numbers(plan, box)) {
            return false;
        }
    }
    return true;
}

static int nearest_to_finished(const struct plan *plan) {
    int best = plan->begun[0].number;
    for (int i = 1; i < plan->begun_count; i++) {
        if (plan->room[plan->begun[i].number] < plan->room[best]) {
            best = plan->begun[i].number;
        }
    }
    return best;
}

bool sweep_plan(struct sweep *sweep, const struct odds_view *puzzle) {
    struct plan plan;
    plan.sweep = sweep;
    plan.puzzle = puzzle;
    plan.begun_count = sweep->count = 0;
    plan.used_slots = 0;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        plan.room[cell] = (uint8_t)(is_number(puzzle, cell) ? covered_around(puzzle, cell) : 0);
        sweep->is_boxed[cell] = false;
    }
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        while (plan.room[cell] || plan.begun_count) {
            if (!finish_number(&plan, plan.begun_count ? nearest_to_finished(&plan) : cell)) {
                return false;
            }
        }
    }
    return true;
}
