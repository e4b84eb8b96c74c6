# Plays the patched games under Wine. GAMES_FLAGS goes to the runner: `-j 2 winmine`, say.

# The tests run in parallel, so all that they share is built first. They play the Klondike solver's
# lines, have the oracle judge Minesweeper boards, and compare the list of imports with objdump's.
test-games: $(BUILD)/patcher $(BUILD)/klondike $(BUILD)/mines-oracle $(BUILD)/list-imports \
    $(BUILD)/unpack
	BUILD='$(BUILD)' python3 tests/games/run.py $(GAMES_FLAGS)

$(BUILD)/mines-oracle: $(ORACLE)/mines_oracle.o $(ORACLE)/mines_oracle_main.o
	$(LINK) $(ORACLE)/mines_oracle.o $(ORACLE)/mines_oracle_main.o

$(BUILD)/list-imports: $(ENGINE) $(SUPPORT) $(OBJECTS.tests/games/files) $(RULES)
	$(LINK) $(ENGINE) $(SUPPORT) $(OBJECTS.tests/games/files)

$(BUILD)/unpack: $(ENGINE) $(SUPPORT) $(OBJECTS.tests/media) $(RULES)
	$(LINK) $(ENGINE) $(SUPPORT) $(OBJECTS.tests/media)

.PHONY: test-games
