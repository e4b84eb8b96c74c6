# Builds the Klondike solver, and with it the table of winnable deals.

$(BUILD)/klondike: patches/sol/prover/main.c patches/sol/solver/*.c patches/sol/solver/*.h
	mkdir -p $(BUILD)
	$(COMPILE) -o $@ patches/sol/prover/main.c patches/sol/solver/*.c

# The detour through $(BUILD) keeps an interrupted run from damaging the table.
.PHONY: winnable
winnable: $(BUILD)/klondike
	$(BUILD)/klondike table > $(BUILD)/winnable_deals.h
	mv $(BUILD)/winnable_deals.h patches/sol/features/winnable_deals.h
	$(MAKE) payloads
