// A cyclic best-first search over positions.
//
// Positions wait in one queue for each stage, the number of cards that have left their dealt
// place. The search sweeps the stages in order and expands the cheapest position of each. Every
// sweep thus dives as deep as it can, yet also tries another opening, so that an early mistake
// cannot use up the budget as it does in a depth-first search.
#include "patches/sol/solver/solver.h"

#include "patches/sol/solver/estimate.h"
#include "patches/sol/solver/seen.h"
#include "patches/sol/solver/steps.h"

#include <stdlib.h>
#include <string.h>

enum { STAGES = KLONDIKE_CARDS + 1 };

// Nodes are numbered from ROOT, so that zeroed memory is an empty queue.
enum { NO_NODE, ROOT };

typedef struct {
    KlondikePosition position;
    KlondikeMove move; // The one that led here from `parent`.
    int parent;
    int next; // In its queue, among those of the same cost.
} Node;

typedef struct {
    int size;
    int cheapest;                  // No node in the queue costs less.
    int newest[KLONDIKE_HOPELESS]; // By cost.
} Queue;

struct KlondikeSolver {
    KlondikePuzzle puzzle;
    KlondikeSeen seen;
    Queue queues[STAGES];
    Node *nodes;
    int node_count;
    int budget;
};

KlondikeSolver *klondike_solver_new(int budget) {
    if (budget < 1 || budget > KLONDIKE_MAX_BUDGET) {
        return NULL;
    }
    KlondikeSolver *solver = calloc(1, sizeof *solver);
    if (solver == NULL) {
        return NULL;
    }
    // The budget is tested between expansions, so the last one may overshoot.
    size_t capacity = (size_t)budget + KLONDIKE_MAX_MOVES;
    solver->budget = budget;
    solver->nodes = calloc(ROOT + capacity, sizeof *solver->nodes);
    if (solver->nodes == NULL || !klondike_seen_init(&solver->seen, capacity)) {
        klondike_solver_free(solver);
        return NULL;
    }
    return solver;
}

void klondike_solver_free(KlondikeSolver *solver) {
    if (solver != NULL) {
        klondike_seen_free(&solver->seen);
        free(solver->nodes);
        free(solver);
    }
}

static int stage_of(const KlondikePosition *position) {
    return count_cards((position->face_up & ~position->bases) | position->home);
}

static void push(KlondikeSolver *solver, const Node *node) {
    if (!klondike_seen_add(&solver->seen, &solver->puzzle, &node->position)) {
        return;
    }
    int index = ROOT + solver->node_count++;
    int cost = klondike_estimate(&solver->puzzle, &node->position);
    if (cost == KLONDIKE_HOPELESS) {
        return;
    }
    Queue *queue = &solver->queues[stage_of(&node->position)];
    solver->nodes[index] = *node;
    solver->nodes[index].next = queue->newest[cost];
    queue->newest[cost] = index;
    if (queue->size++ == 0 || cost < queue->cheapest) {
        queue->cheapest = cost;
    }
}

static int pop(KlondikeSolver *solver, Queue *queue) {
    while (queue->newest[queue->cheapest] == NO_NODE) {
        queue->cheapest++;
    }
    int index = queue->newest[queue->cheapest];
    queue->newest[queue->cheapest] = solver->nodes[index].next;
    queue->size--;
    return index;
}

static void expand(KlondikeSolver *solver, int index) {
    const KlondikePosition *position = &solver->nodes[index].position;
    KlondikeMove moves[KLONDIKE_MAX_MOVES];
    int count = klondike_list_moves(&solver->puzzle, position, moves);
    for (int i = 0; i < count; i++) {
        Node child = {.position = *position, .move = moves[i], .parent = index};
        klondike_make_move(&solver->puzzle, &child.position, moves[i]);
        push(solver, &child);
    }
}

static KlondikeOutcome search(KlondikeSolver *solver, int *winner) {
    int empty_in_a_row = 0;
    for (int stage = 0; empty_in_a_row < STAGES; stage = (stage + 1) % STAGES) {
        Queue *queue = &solver->queues[stage];
        if (queue->size == 0) {
            empty_in_a_row++;
            continue;
        }
        empty_in_a_row = 0;
        int index = pop(solver, queue);
        if (solver->nodes[index].position.home == ALL_CARDS) {
            *winner = index;
            return KLONDIKE_SOLVED;
        }
        if (solver->node_count > solver->budget) {
            return KLONDIKE_OUT_OF_BUDGET;
        }
        expand(solver, index);
    }
    return KLONDIKE_EXHAUSTED;
}

static bool append_path(const KlondikeSolver *solver, int index, KlondikeLayout *layout,
                        KlondikeLine *line) {
    const Node *node = &solver->nodes[index];
    return index == ROOT || (append_path(solver, node->parent, layout, line) &&
                             klondike_append_steps(&solver->puzzle, node->move, layout, line));
}

KlondikeOutcome klondike_solve(KlondikeSolver *solver, KlondikeRules rules,
                               const KlondikeLayout *layout, KlondikeLine *line) {
    Node root = {0};
    klondike_start(rules, layout, &solver->puzzle, &root.position);
    klondike_seen_clear(&solver->seen);
    memset(solver->queues, 0, sizeof solver->queues);
    solver->node_count = 0;
    push(solver, &root);

    int winner = NO_NODE;
    KlondikeOutcome outcome = search(solver, &winner);
    line->count = 0;
    if (outcome == KLONDIKE_SOLVED) {
        // Should this fail, the line is unfinished and the checker will say so.
        KlondikeLayout board = *layout;
        append_path(solver, winner, &board, line);
    }
    return outcome;
}
