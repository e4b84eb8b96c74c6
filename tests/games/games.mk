# Plays the patched games under Wine. GAMES_FLAGS goes to the runner: `-j 2 winmine`, say.

test-games:
	BUILD='$(BUILD)' python3 tests/games/run.py $(GAMES_FLAGS)

# The runner builds these first. The tests play the Klondike solver's moves, have the oracle judge
# Minesweeper boards, and compare the list of imports with objdump's.
game-tools: $(BUILD)/patcher $(BUILD)/klondike $(BUILD)/mines-oracle $(BUILD)/list-imports \
    $(BUILD)/unpack

$(BUILD)/mines-oracle: $(ORACLE)/mines_oracle.o $(ORACLE)/mines_oracle_main.o
	$(LINK) $(ORACLE)/mines_oracle.o $(ORACLE)/mines_oracle_main.o

$(BUILD)/list-imports: $(ENGINE) $(SUPPORT) $(OBJECTS.tests/games/files) $(RULES)
	$(LINK) $(ENGINE) $(SUPPORT) $(OBJECTS.tests/games/files)

$(BUILD)/unpack: $(ENGINE) $(SUPPORT) $(OBJECTS.tests/media) $(RULES)
	$(LINK) $(ENGINE) $(SUPPORT) $(OBJECTS.tests/media)

.PHONY: test-games game-tools
