# The Solitaire tests play the solver's winning lines.
test-games: $(BUILD)/klondike
