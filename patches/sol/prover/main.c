// The klondike command: prints a deal, a checked winning line, or the table of winnable deals.
#include "patches/sol/solver/checker.h"
#include "patches/sol/solver/deal.h"
#include "patches/sol/solver/decide.h"
#include "patches/sol/solver/steps.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { EXIT_UNPROVEN = 1, EXIT_TROUBLE = 2 };
enum { ROW_BYTES = KLONDIKE_DEALS / 8, BYTES_PER_LINE = 16 };

static const char *const rule_names[KLONDIKE_RULE_SETS] = {"draw1", "draw3", "vegas1", "vegas3"};

static int usage(void) {
    fputs("usage: klondike deal DEAL        print the piles, bottom card first\n"
          "       klondike line RULES DEAL  print a winning line; exit 1 if none is found\n"
          "       klondike table            print winnable_deals.h\n"
          "RULES is draw1, draw3, vegas1 or vegas3. DEAL is a number from 0 to 32767.\n",
          stderr);
    return EXIT_TROUBLE;
}

static bool parse_deal(const char *text, unsigned *deal) {
    if (text[0] == '\0' || text[strspn(text, "0123456789")] != '\0') {
        return false;
    }
    unsigned long number = strtoul(text, NULL, 10);
    *deal = (unsigned)number;
    return number < KLONDIKE_DEALS;
}

static bool parse_rules(const char *text, KlondikeRules *rules) {
    for (int i = 0; i < KLONDIKE_RULE_SETS; i++) {
        if (strcmp(text, rule_names[i]) == 0) {
            *rules = (KlondikeRules)i;
            return true;
        }
    }
    return false;
}

static KlondikeSolver *new_solver(void) {
    void *memory = malloc(klondike_solver_size(KLONDIKE_BUDGET));
    if (memory == NULL) {
        fputs("klondike: out of memory\n", stderr);
        exit(EXIT_TROUBLE);
    }
    return klondike_solver_in(memory, KLONDIKE_BUDGET);
}

// A line that the checker rejects is a bug in one of the two, and nothing should be built on it.
static KlondikeOutcome prove(KlondikeSolver *solver, KlondikeRules rules, unsigned deal,
                             KlondikeLine *line) {
    KlondikeGame game = {.rules = rules};
    klondike_deal(deal, &game.layout);
    KlondikeRoute route;
    KlondikeOutcome outcome = klondike_decide(solver, &game, NULL, &route);
    KlondikeGame played = game;
    klondike_spell(&played, route.moves, route.count, line);
    if (outcome == KLONDIKE_SOLVED && !klondike_line_wins(rules, &game.layout, line)) {
        fprintf(stderr, "klondike: the checker rejects the line for %s deal %u\n",
                rule_names[rules], deal);
        exit(EXIT_TROUBLE);
    }
    return outcome;
}

static int print_deal(unsigned deal) {
    KlondikeLayout layout;
    klondike_deal(deal, &layout);
    for (int pile = 0; pile < KLONDIKE_PILES; pile++) {
        for (int i = 0; i < layout.piles[pile].count; i++) {
            printf("%s%d", i == 0 ? "" : " ", layout.piles[pile].cards[i]);
        }
        putchar('\n');
    }
    return EXIT_SUCCESS;
}

static void print_step(KlondikeStep step) {
    switch (step.action) {
    case KLONDIKE_DRAW:
        puts("draw");
        break;
    case KLONDIKE_RECYCLE:
        puts("recycle");
        break;
    case KLONDIKE_TURN:
        printf("turn %d\n", step.from);
        break;
    case KLONDIKE_MOVE:
        printf("move %d %d %d\n", step.from, step.to, step.count);
        break;
    }
}

static int print_line(KlondikeRules rules, unsigned deal) {
    KlondikeSolver *solver = new_solver();
    KlondikeLine line;
    KlondikeOutcome outcome = prove(solver, rules, deal, &line);
    free(solver);
    if (outcome != KLONDIKE_SOLVED) {
        const char *finding = outcome == KLONDIKE_LOST ? "there is" : "found";
        fprintf(stderr, "klondike: %s no winning line for %s deal %u\n", finding, rule_names[rules],
                deal);
        return EXIT_UNPROVEN;
    }
    for (int i = 0; i < line.count; i++) {
        print_step(line.steps[i]);
    }
    return EXIT_SUCCESS;
}

static void prove_row(KlondikeSolver *solver, KlondikeRules rules, unsigned char row[ROW_BYTES]) {
    clock_t start = clock();
    int outcomes[KLONDIKE_OUT_OF_BUDGET + 1] = {0};
    for (unsigned deal = 0; deal < KLONDIKE_DEALS; deal++) {
        KlondikeLine line;
        KlondikeOutcome outcome = prove(solver, rules, deal, &line);
        if (outcome == KLONDIKE_SOLVED) {
            row[deal / 8] |= (unsigned char)(1U << deal % 8);
        }
        outcomes[outcome]++;
    }
    int won = outcomes[KLONDIKE_SOLVED];
    fprintf(stderr, "%-6s %5d won (%.2f%%), %5d lost, %3d undecided, %.0f s\n", rule_names[rules],
            won, 100.0 * won / KLONDIKE_DEALS, outcomes[KLONDIKE_LOST],
            outcomes[KLONDIKE_OUT_OF_BUDGET], (double)(clock() - start) / CLOCKS_PER_SEC);
}

static void print_row(KlondikeRules rules, const unsigned char row[ROW_BYTES]) {
    printf("  { // %s\n", rule_names[rules]);
    for (int i = 0; i < ROW_BYTES; i++) {
        printf("%s0x%02x,%s", i % BYTES_PER_LINE == 0 ? "    " : " ", row[i],
               (i + 1) % BYTES_PER_LINE == 0 ? "\n" : "");
    }
    puts("  },");
}

static int print_table(void) {
    KlondikeSolver *solver = new_solver();
    printf("// The Solitaire deals that are proven winnable. `make winnable` writes this file.\n"
           "// The row is (draw three ? 1 : 0) + (Vegas ? 2 : 0).\n"
           "// Deal d is bit (d & 7) of byte (d >> 3).\n"
           "#ifndef WINNABLE_DEALS_H\n"
           "#define WINNABLE_DEALS_H\n\n"
           "// clang-format off\n"
           "static const unsigned char winnable_deals[%d][%d] = {\n",
           KLONDIKE_RULE_SETS, ROW_BYTES);
    for (int rules = 0; rules < KLONDIKE_RULE_SETS; rules++) {
        unsigned char row[ROW_BYTES] = {0};
        prove_row(solver, (KlondikeRules)rules, row);
        print_row((KlondikeRules)rules, row);
    }
    puts("};\n// clang-format on\n\n#endif");
    free(solver);
    return EXIT_SUCCESS;
}

static int run(int argc, char **argv) {
    KlondikeRules rules;
    unsigned deal;
    if (argc == 2 && strcmp(argv[1], "table") == 0) {
        return print_table();
    }
    if (argc == 3 && strcmp(argv[1], "deal") == 0 && parse_deal(argv[2], &deal)) {
        return print_deal(deal);
    }
    if (argc == 4 && strcmp(argv[1], "line") == 0 && parse_rules(argv[2], &rules) &&
        parse_deal(argv[3], &deal)) {
        return print_line(rules, deal);
    }
    return usage();
}

int main(int argc, char **argv) {
    int status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("klondike: cannot write the output\n", stderr);
        return EXIT_TROUBLE;
    }
    return status;
}
