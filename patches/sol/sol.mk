# Solitaire's plain C, which also runs on the host: in the unit tests, and in these programs.
SOL_SOLVER = $(OBJECTS.patches/sol/solver)
SOL_PLAIN = $(OBJECTS.patches/sol/deck) $(OBJECTS.patches/sol/rules) $(SOL_SOLVER)

$(BUILD)/klondike: $(OBJECTS.patches/sol/prover) $(SOL_SOLVER) $(RULES)
	$(LINK) $(OBJECTS.patches/sol/prover) $(SOL_SOLVER)

# The detour through $(BUILD) keeps an interrupted run from damaging the table.
winnable: $(BUILD)/klondike
	$(BUILD)/klondike table > $(BUILD)/winnable_deals.h
	mv $(BUILD)/winnable_deals.h patches/sol/features/winnable_deals.h
	$(MAKE) payloads

.PHONY: winnable
