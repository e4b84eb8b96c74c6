# The tests, but for those that play the games. docs/development.md describes each.

SUPPORT = $(OBJECTS.tests/support)
ORACLE = $(OBJ)/tests/oracle
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

test: check-binaries $(BUILD)/unit-tests $(BUILD)/catalog-tests $(BUILD)/patcher \
    $(BUILD)/patcher-faulty $(BUILD)/words
	$(BUILD)/unit-tests
	$(BUILD)/catalog-tests
	tests/cli/run.sh $(BUILD)

check-binaries: $(BUILD)/sums
	$(BINARIES) check

test-sanitized:
	$(MAKE) test BUILD=$(BUILD)/sanitized CC=clang CFLAGS='$(SANITIZE)'

$(BUILD)/patcher-faulty: $(CLI) $(OBJECTS.tests/cli) $(RULES)
	$(LINK) $(CLI) $(OBJECTS.tests/cli)

# This arena gives each allocation a block of its own, so that each can be made to fail.
$(OBJ)/separate_blocks.o: pe/base/context.c
	@mkdir -p $(@D)
	$(COMPILE) -DARENA_SEPARATE_BLOCKS -o $@ pe/base/context.c
-include $(OBJ)/separate_blocks.d
TESTED_ENGINE = $(ENGINE:pe/base/context.o=separate_blocks.o)

UNIT = $(TESTED_ENGINE) $(FRONT) $(OBJECTS.patcher/session) $(SUPPORT) $(OBJECTS.tests/unit) \
	$(OBJECTS.patches/common/stored) \
	$(SOL_PLAIN) $(WINMINE_PLAIN) $(ORACLE)/mines_oracle.o $(ORACLE)/mines_odds.o \
	$(ORACLE)/mines_table.o
$(BUILD)/unit-tests: $(UNIT) $(RULES)
	$(LINK) $(UNIT)

CATALOG = $(ENGINE) $(OBJ)/tables.o $(OBJECTS.tests/catalog)
$(BUILD)/catalog-tests: $(CATALOG) $(RULES)
	$(LINK) $(CATALOG)

test-dist: dist $(BUILD)/patcher
	BUILD='$(BUILD)' python3 tests/games/run.py --folder tests/dist $(GAMES_FLAGS)

test-big-endian: $(BUILD)/patcher
	$(MAKE) BUILD=$(BUILD)/powerpc CC=powerpc-linux-gnu-gcc HOST_CC=$(CC) LDFLAGS=-static
	tests/same-bytes.sh $(BUILD) qemu-ppc $(BUILD)/powerpc/patcher

COVERAGE = $(BUILD)/coverage
coverage:
	rm -rf $(COVERAGE)
	$(MAKE) BUILD=$(COVERAGE) CC=gcc CFLAGS=--coverage $(COVERAGE)/unit-tests
	MESSAGE_LOG=$(COVERAGE)/messages $(COVERAGE)/unit-tests
	python3 tests/coverage.py $(COVERAGE)

FUZZER = $(TESTED_ENGINE) $(SUPPORT) $(OBJ)/tests/fuzz/targets.o $(OBJ)/tests/fuzz/fuzzer.o \
	$(OBJ)/tests/fuzz/replay.o $(WINMINE_PLAIN) $(OBJECTS.patches/common/stored)
$(BUILD)/fuzzer: $(FUZZER) $(RULES)
	$(LINK) $(FUZZER)

$(BUILD)/fuzz-seeds: $(ENGINE) $(SUPPORT) $(OBJ)/tests/fuzz/seeds.o $(RULES)
	$(LINK) $(ENGINE) $(SUPPORT) $(OBJ)/tests/fuzz/seeds.o

FUZZ_FLAGS = -max_total_time=900
FUZZ_TARGETS = pe version tables object record cabinet szdd zip disc picture res edits extract \
	raw extractor deflate64 cue replay
FUZZ_CFLAGS = $(SANITIZE) -fsanitize=fuzzer -fsanitize-coverage-ignorelist=tests/fuzz/ignore.txt
fuzz: $(BUILD)/fuzz-seeds
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_CFLAGS)' $(BUILD)/fuzz/fuzzer
	tests/fuzz/run.sh $(BUILD) '$(FUZZ_FLAGS)' $(FUZZ_TARGETS)

.PHONY: test check-binaries test-sanitized test-dist test-big-endian coverage fuzz

include tests/bench/bench.mk
