# Plays the patched games under Wine. GAMES_FLAGS goes to the runner: `-j 2 winmine`, say.
.PHONY: test-games
# The tests run in parallel, so all that they share is built first. They play the Klondike solver's
# lines, have the oracle judge Minesweeper boards, and compare the list of imports with objdump's.
test-games: $(BUILD)/patcher $(SOL_TEST_TOOLS) $(WINMINE_TEST_TOOLS) $(BUILD)/list-imports \
	$(BUILD)/unpack
	BUILD='$(BUILD)' python3 tests/games/run.py $(GAMES_FLAGS)
