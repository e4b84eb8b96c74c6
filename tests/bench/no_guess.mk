# Builds the program that judges Minesweeper boards, and the benchmark of the guess-free dealer.

$(BUILD)/mines-oracle: tests/oracle/mines_oracle*.[ch]
	mkdir -p $(BUILD)
	$(CC) $(CFLAGS) $(WARNINGS) -I. -o $@ tests/oracle/mines_oracle.c tests/oracle/mines_oracle_main.c
