# Plays the patched games under Wine. GAMES_FLAGS goes to the runner: `-j 2 winmine`, say.
.PHONY: test-games
test-games: $(BUILD)/patcher
	BUILD='$(BUILD)' python3 tests/games/run.py $(GAMES_FLAGS)
