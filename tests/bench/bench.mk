# The measurements. The games' solvers are compiled with -Os here, as they are for the games.
SMALL = $(BUILD)/small
MAKE_SMALL = $(MAKE) BUILD=$(SMALL) CFLAGS='$(CFLAGS) -Os'
BENCH = $(OBJ)/tests/bench
SGT_MINES = /usr/games/sgt-mines

bench: bench-speed bench-no-guess bench-hint bench-sol-hint

bench-speed: $(BUILD)/patcher
	python3 tests/bench/speed.py $(BUILD)/patcher

bench-no-guess:
	$(MAKE_SMALL) $(SMALL)/no-guess-bench
	$(SMALL)/no-guess-bench $(SGT_MINES)

bench-hint:
	$(MAKE_SMALL) $(SMALL)/hint-bench
	$(SMALL)/hint-bench

bench-sol-hint:
	$(MAKE_SMALL) $(SMALL)/sol-hint-bench
	$(SMALL)/sol-hint-bench

NO_GUESS_BENCH = $(BENCH)/no_guess.o $(BENCH)/no_guess_sha1.o $(BENCH)/no_guess_tally.o \
	$(BENCH)/no_guess_tatham.o $(WINMINE_DEALER) $(ORACLE)/mines_oracle.o
$(BUILD)/no-guess-bench: $(NO_GUESS_BENCH)
	$(LINK) $(NO_GUESS_BENCH)

HINT_BENCH = $(BENCH)/hint.o $(WINMINE_ODDS) $(OBJ)/patches/winmine/deal/random.o \
	$(ORACLE)/mines_table.o
$(BUILD)/hint-bench: $(HINT_BENCH)
	$(LINK) $(HINT_BENCH)

$(BUILD)/sol-hint-bench: $(BENCH)/sol_hint.o $(SOL_SOLVER)
	$(LINK) $(BENCH)/sol_hint.o $(SOL_SOLVER)

.PHONY: bench bench-speed bench-no-guess bench-hint bench-sol-hint
