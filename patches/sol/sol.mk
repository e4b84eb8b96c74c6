# Solitaire's folders: those compiled into the game, and the plain C that the unit tests take.
SOL_PAYLOADS = patches/sol/features patches/sol/helpers patches/sol/rules patches/sol/solver
SOL_PLAIN = patches/sol/rules/*.c patches/sol/solver/*.c
SOL_FILES = patches/sol/* patches/sol/builds/* $(SOL_PAYLOADS:=/*)
# What its game tests run on the host.
SOL_TEST_TOOLS = $(BUILD)/klondike

include patches/sol/prover/prover.mk

# -Os, because that is how the solver is compiled into the game.
$(BUILD)/bench-sol-hint: tests/bench/sol_hint.c tests/unit/klondike_play.h patches/sol/solver/*.[ch]
	mkdir -p $(BUILD)
	$(COMPILE) -Os -o $@ tests/bench/sol_hint.c patches/sol/solver/*.c

.PHONY: bench-sol-hint
bench: bench-sol-hint
bench-sol-hint: $(BUILD)/bench-sol-hint
	$(BUILD)/bench-sol-hint
