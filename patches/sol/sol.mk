# Solitaire's folders: those compiled into the game, and the plain C that the unit tests take.
SOL_PAYLOADS = patches/sol/features patches/sol/helpers patches/sol/rules
SOL_PLAIN = patches/sol/rules/*.c `ls patches/sol/solver/*.c | grep -v /main.c`
SOL_FILES = patches/sol/* patches/sol/builds/* patches/sol/solver/* $(SOL_PAYLOADS:=/*)
# What its game tests run on the host.
SOL_TEST_TOOLS = $(BUILD)/klondike

include patches/sol/solver/solver.mk
