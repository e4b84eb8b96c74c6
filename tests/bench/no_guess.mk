# Builds the program that judges Minesweeper boards, and the benchmark of the guess-free dealer.

SGT_MINES = /usr/games/sgt-mines

$(BUILD)/mines-oracle: tests/oracle/mines_oracle*.[ch]
	mkdir -p $(BUILD)
	$(CC) $(CFLAGS) $(WARNINGS) -I. -o $@ tests/oracle/mines_oracle.c tests/oracle/mines_oracle_main.c

# -Os, because that is how the dealer is compiled into the game.
$(BUILD)/bench-no-guess: tests/bench/no_guess*.[ch] patches/winmine/deal/*.[ch] tests/oracle/mines_oracle.[ch]
	mkdir -p $(BUILD)
	$(CC) $(CFLAGS) $(WARNINGS) -Os -I. -o $@ tests/bench/no_guess*.c patches/winmine/deal/*.c \
	    tests/oracle/mines_oracle.c

.PHONY: bench-no-guess
bench-no-guess: $(BUILD)/bench-no-guess
	$(BUILD)/bench-no-guess $(SGT_MINES)
