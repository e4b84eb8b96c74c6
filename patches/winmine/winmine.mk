# Minesweeper's folders: those compiled into the game, and the plain C that the unit tests take.
WINMINE_PAYLOADS = patches/winmine/features patches/winmine/helpers patches/winmine/deal
WINMINE_PLAIN = patches/winmine/deal/*.c tests/oracle/mines_oracle.c
WINMINE_FILES = patches/winmine/* patches/winmine/builds/* $(WINMINE_PAYLOADS:=/*)
# What its game tests run on the host.
WINMINE_TEST_TOOLS = $(BUILD)/mines-oracle

include tests/bench/no_guess.mk
