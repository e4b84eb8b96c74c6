# The benchmark of the hint. -Os, because that is how it is compiled into the game.
$(BUILD)/bench-hint: tests/bench/hint.c patches/winmine/odds/*.[ch] tests/oracle/mines_table.[ch]
	mkdir -p $(BUILD)
	$(CC) $(CFLAGS) $(WARNINGS) -Os -I. -o $@ tests/bench/hint.c patches/winmine/odds/*.c \
	    patches/winmine/deal/random.c tests/oracle/mines_table.c

.PHONY: bench-hint
bench: bench-hint
bench-hint: $(BUILD)/bench-hint
	$(BUILD)/bench-hint
