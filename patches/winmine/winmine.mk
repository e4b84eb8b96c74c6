# Minesweeper's folders: those compiled into the game, and the plain C that the unit tests take.
WINMINE_PAYLOADS = patches/winmine/features patches/winmine/helpers patches/winmine/deal \
	patches/winmine/odds patches/winmine/rules
WINMINE_PLAIN = patches/winmine/deal/*.c patches/winmine/odds/*.c patches/winmine/rules/*.c \
	tests/oracle/mines_oracle.c tests/oracle/mines_odds.c tests/oracle/mines_table.c
WINMINE_FILES = patches/winmine/* patches/winmine/builds/* $(WINMINE_PAYLOADS:=/*)
# What its game tests run on the host.
WINMINE_TEST_TOOLS = $(BUILD)/mines-oracle

include tests/bench/no_guess.mk
include tests/bench/hint.mk
