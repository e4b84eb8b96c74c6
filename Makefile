# `make` needs only a C compiler, and writes build/patcher. README.md lists the other targets.
BUILD = build
CFLAGS = -O2
WARNINGS = -Wall -Wextra -Wconversion
# Compiles the tools that run during the build. Set it when CC is a cross compiler.
HOST_CC = $(CC)
COMPILE = $(CC) -std=c11 -I. $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)

ENGINE = pe/*.c patcher/*.c
CLI = $(ENGINE) patcher/cli/*.c $(BUILD)/tables.c
HEADERS = pe/*.h patcher/*.h patcher/cli/*.h
TABLES = patches/*/*.game patches/*/*.build patches/*/*.patch patches/*/x86/*.o patches/*/x64/*.o \
	samples/mines/sample.build

all: $(BUILD)/patcher

$(BUILD)/patcher: $(CLI) $(HEADERS) patcher/posix/os.c
	$(COMPILE) -o $@ $(CLI) patcher/posix/os.c

$(BUILD)/embed: patcher/embed/main.c
	mkdir -p $(BUILD)
	$(HOST_CC) -o $@ patcher/embed/main.c

# The folders are prerequisites too, so that removing a table counts as a change.
$(BUILD)/tables.c: $(BUILD)/embed patches/* $(TABLES)
	$(BUILD)/embed `ls $(TABLES) 2>/dev/null` > $@.part
	mv $@.part $@

patches/*/*.build samples/mines/sample.build:

clean:
	rm -rf $(BUILD)

include patches/sol/solver/solver.mk
include tests/bench/no_guess.mk
include tests/games/games.mk
include tests/tests.mk

.PHONY: all clean
