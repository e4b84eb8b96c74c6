// A cyclic best-first search over positions.
//
// Positions wait in one queue for each stage, the number of cards that have left their dealt
// place. The search sweeps the stages in order and expands the cheapest position of each. Every
// sweep thus dives as deep as it can, yet also tries another opening, so that an early mistake
// cannot use up the budget as it does in a depth-first search.
#include "patches/sol/solver/search.h"

#include "patches/sol/solver/deadlock.h"
#include "patches/sol/solver/estimate.h"
#include "patches/sol/solver/plays.h"
#include "patches/sol/solver/seen.h"
#include "patches/sol/solver/steps.h"

#include <stdlib.h>
#include <string.h>

enum { LAST_STAGE = KLONDIKE_CARDS };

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
    int cheapest;               // No node in the queue costs less.
    int newest[KLONDIKE_COSTS]; // By cost.
} Queue;

struct KlondikeSolver {
    KlondikePuzzle puzzle;
    KlondikeEstimator estimator;
    KlondikeSeen seen;
    Queue queues[LAST_STAGE + 1];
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
    size_t capacity = (size_t)budget + KLONDIKE_MAX_PLAYS;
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

// Queues the node unless it is known or lost.
static void push(KlondikeSolver *solver, const Node *node) {
    if (!klondike_seen_add(&solver->seen, &solver->puzzle, &node->position)) {
        return;
    }
    int index = ROOT + solver->node_count++;
    if (klondike_is_deadlocked(&solver->puzzle, &node->position)) {
        return;
    }
    int cost = klondike_estimate(&solver->estimator, &node->position);
    Queue *queue = &solver->queues[count_cards(moved_cards(&node->position))];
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
    KlondikeMove moves[KLONDIKE_MAX_PLAYS];
    int count = klondike_list_plays(&solver->puzzle, position, moves);
    for (int i = 0; i < count; i++) {
        Node child = {.position = *position, .move = moves[i], .parent = index};
        KlondikeTrail trail;
        if (klondike_make_play(&solver->puzzle, &child.position, moves[i], &trail)) {
            push(solver, &child);
        }
    }
}

// Expands the cheapest node, and goes on for as long as that yields a cheaper one of its stage.
static void work_on(KlondikeSolver *solver, Queue *queue) {
    while (queue->size > 0 && solver->node_count <= solver->budget) {
        int index = pop(solver, queue);
        int cost = queue->cheapest;
        expand(solver, index);
        if (queue->cheapest >= cost) {
            return;
        }
    }
}

// A node of the last stage is a win: with every card in a run, its play sent them all home.
static KlondikeOutcome search(KlondikeSolver *solver) {
    for (;;) {
        bool exhausted = true;
        for (int stage = 0; stage < LAST_STAGE; stage++) {
            exhausted = exhausted && solver->queues[stage].size == 0;
            work_on(solver, &solver->queues[stage]);
        }
        if (solver->queues[LAST_STAGE].size > 0) {
            return KLONDIKE_SOLVED;
        }
        if (exhausted) {
            return KLONDIKE_EXHAUSTED;
        }
        if (solver->node_count > solver->budget) {
            return KLONDIKE_OUT_OF_BUDGET;
        }
    }
}

// Makes the plays that led to a node once more, to write down their steps.
static bool append_path(const KlondikeSolver *solver, int index, KlondikeLayout *layout,
                        KlondikeLine *line) {
    if (index == ROOT) {
        return true;
    }
    const Node *node = &solver->nodes[index];
    KlondikePosition position = solver->nodes[node->parent].position;
    KlondikeTrail trail;
    bool going = append_path(solver, node->parent, layout, line) &&
                 klondike_make_play(&solver->puzzle, &position, node->move, &trail);
    for (int i = 0; going && i < trail.count; i++) {
        going = klondike_append_steps(&solver->puzzle, trail.moves[i], layout, line);
    }
    return going;
}

KlondikeOutcome klondike_solve(KlondikeSolver *solver, KlondikeRules rules,
                               const KlondikeLayout *layout, KlondikeLine *line) {
    Node root = {0};
    klondike_start(rules, layout, &solver->puzzle, &root.position);
    klondike_estimator_init(&solver->estimator, &solver->puzzle);
    klondike_seen_clear(&solver->seen);
    memset(solver->queues, 0, sizeof solver->queues);
    solver->node_count = 0;
    push(solver, &root);

    KlondikeOutcome outcome = search(solver);
    line->count = 0;
    if (outcome == KLONDIKE_SOLVED) {
        // Should this fail, the line is unfinished and the checker will say so.
        KlondikeLayout board = *layout;
        append_path(solver, pop(solver, &solver->queues[LAST_STAGE]), &board, line);
    }
    return outcome;
}
