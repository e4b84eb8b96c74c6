# Minesweeper's plain C, which also runs on the host: in the unit tests and the benchmarks.
WINMINE_DEALER = $(OBJECTS.patches/winmine/deal)
WINMINE_ODDS = $(OBJECTS.patches/winmine/odds)
WINMINE_PLAIN = $(WINMINE_DEALER) $(WINMINE_ODDS) $(OBJECTS.patches/winmine/rules) \
	$(OBJECTS.patches/winmine/moves)
