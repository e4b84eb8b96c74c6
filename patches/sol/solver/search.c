// A cyclic best-first search over positions.
//
// Positions wait in one queue for each stage, the number of cards that have left their dealt
// place. The search sweeps the stages in order and expands the cheapest position of each. Every
// sweep thus dives as deep as it can, yet also tries another opening, so that an early mistake
// cannot use up the budget as it does in a depth-first search.
//
// The costs only set the order. A position is dropped only by seen.c or deadlock.c, and a move only
// by plays.c, and each of them says why that loses no win.
#include "patches/sol/solver/search.h"

#include "patches/sol/solver/deadlock.h"
#include "patches/sol/solver/estimate.h"
#include "patches/sol/solver/plays.h"
#include "patches/sol/solver/seen.h"

#include <string.h>

enum { LAST_STAGE = KLONDIKE_CARDS };

// Nodes are numbered from ROOT, so that zeroed memory is an empty queue.
enum { NO_NODE, ROOT };

typedef struct {
    KlondikePosition position;
    KlondikePlay play; // The one that led here from `parent`.
    int parent;
    int next;   // In its queue, among those of the same cost.
    int clicks; // Spent on the way here, if they count.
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
    int node_count;
    KlondikeQuest quest;
    bool is_full; // Whether a position may have been left out for lack of budget.
    int expanded; // The node whose plays are being visited.
    int furthest; // The node with the most progress, for KLONDIKE_ANY_PROGRESS.
    Node nodes[];
};

size_t klondike_solver_size(int budget) {
    size_t capacity = (size_t)budget;
    return sizeof(KlondikeSolver) + (ROOT + capacity) * sizeof(Node) + klondike_seen_size(capacity);
}

KlondikeSolver *klondike_solver_in(void *memory, int budget) {
    KlondikeSolver *solver = memory;
    size_t capacity = (size_t)budget;
    klondike_seen_init(&solver->seen, capacity, solver->nodes + ROOT + capacity);
    return solver;
}

static void note_progress(KlondikeSolver *solver, int index) {
    if (klondike_position_progress(&solver->nodes[index].position) >
        klondike_position_progress(&solver->nodes[solver->furthest].position)) {
        solver->furthest = index;
    }
}

// Queues the node unless it is known, or lost when a win is sought.
static void push(KlondikeSolver *solver, const Node *node) {
    if (solver->node_count == solver->quest.budget) {
        solver->is_full = true;
        return;
    }
    if (!klondike_seen_add(&solver->seen, &solver->puzzle, &node->position)) {
        return;
    }
    int index = ROOT + solver->node_count++;
    solver->nodes[index] = *node;
    if (solver->quest.goal == KLONDIKE_ANY_PROGRESS) {
        note_progress(solver, index);
    } else if (klondike_is_deadlocked(&solver->puzzle, &node->position)) {
        return;
    }
    int cost = klondike_estimate(&solver->estimator, &node->position, node->clicks);
    Queue *queue = &solver->queues[count_cards(moved_cards(&node->position))];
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

static void push_child(void *context, KlondikePlay play) {
    KlondikeSolver *solver = context;
    const Node *parent = &solver->nodes[solver->expanded];
    Node child = {.position = parent->position, .play = play, .parent = solver->expanded};
    if (solver->puzzle.counts_clicks) {
        child.clicks = parent->clicks + klondike_clicks(&solver->puzzle, &parent->position, play);
    }
    KlondikeTrail trail;
    klondike_make_play(&solver->puzzle, &child.position, play, &trail);
    push(solver, &child);
}

static void expand(KlondikeSolver *solver, int index) {
    solver->expanded = index;
    klondike_visit_plays(&solver->puzzle, &solver->nodes[index].position, push_child, solver);
}

// Expands the cheapest node, and goes on for as long as that yields a cheaper one of its stage.
static void work_on(KlondikeSolver *solver, Queue *queue) {
    while (queue->size > 0 && !solver->is_full) {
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
        if (solver->is_full || (solver->quest.stop && *solver->quest.stop)) {
            return KLONDIKE_OUT_OF_BUDGET;
        }
        if (exhausted) {
            return KLONDIKE_LOST;
        }
    }
}

// Makes the plays that led to a node once more, to write down their moves.
static void append_path(const KlondikeSolver *solver, int index, KlondikeRoute *route) {
    if (index == ROOT) {
        return;
    }
    const Node *node = &solver->nodes[index];
    append_path(solver, node->parent, route);
    KlondikePosition position = solver->nodes[node->parent].position;
    KlondikeTrail trail;
    klondike_make_play(&solver->puzzle, &position, node->play, &trail);
    for (int i = 0; i < trail.count && route->count < KLONDIKE_MAX_MOVES; i++) {
        route->moves[route->count++] = trail.moves[i];
    }
}

KlondikeOutcome klondike_search(KlondikeSolver *solver, const KlondikeGame *game,
                                KlondikeQuest quest, KlondikeRoute *route) {
    Node root = {0};
    klondike_start(game, &solver->puzzle, &root.position);
    solver->puzzle.counts_clicks = quest.goal != KLONDIKE_ANY_WIN;
    klondike_estimator_init(&solver->estimator, &solver->puzzle);
    klondike_seen_clear(&solver->seen);
    memset(solver->queues, 0, sizeof solver->queues);
    solver->quest = quest;
    solver->node_count = 0;
    solver->is_full = false;
    solver->furthest = ROOT;
    push(solver, &root);

    KlondikeOutcome outcome = search(solver);
    route->count = 0;
    if (outcome == KLONDIKE_SOLVED) {
        append_path(solver, pop(solver, &solver->queues[LAST_STAGE]), route);
    } else {
        append_path(solver, solver->furthest, route);
    }
    return outcome;
}
