# The tests that run on the host. docs/testing.md describes each.

SUPPORT = tests/support/*.c
UNIT = $(ENGINE) patcher/cli/*.c $(SUPPORT) tests/unit/*.c tests/fuzz/targets.c \
	tests/oracle/mines_oracle.c patches/winmine/deal/*.c
# All of the solver but its main.
SOLVER = `ls patches/sol/solver/*.c | grep -v /main.c`
TEST_HEADERS = $(HEADERS) tests/*/*.h patches/*/*.[ch] patches/*/*/*.[ch]
TEST_FLAGS = -O1
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -DARENA_SEPARATE_BLOCKS

# The arena gives each allocation a block of its own here, so that each can be made to fail.
$(BUILD)/unit-tests: $(UNIT) $(TEST_HEADERS)
	mkdir -p $(BUILD)
	$(COMPILE) $(TEST_FLAGS) -DARENA_SEPARATE_BLOCKS -o $@ $(UNIT) $(SOLVER)

$(BUILD)/fuzzer: $(ENGINE) $(HEADERS) $(SUPPORT) tests/fuzz/targets.c tests/fuzz/fuzzer.c
	mkdir -p $(BUILD)
	clang -std=c11 -I. $(SANITIZE) -fsanitize=fuzzer -fsanitize-coverage-ignorelist=tests/fuzz/ignore.txt \
	    -o $@ $(ENGINE) $(SUPPORT) tests/fuzz/targets.c tests/fuzz/fuzzer.c

$(BUILD)/fuzz-seeds: $(ENGINE) $(HEADERS) $(SUPPORT) tests/fuzz/seeds.c
	mkdir -p $(BUILD)
	$(CC) -std=c11 -I. -o $@ $(ENGINE) $(SUPPORT) tests/fuzz/seeds.c

FUZZ_FLAGS = -max_total_time=900
FUZZ_TARGETS = pe version tables object record
fuzz: $(BUILD)/fuzzer $(BUILD)/fuzz-seeds
	tests/fuzz/run.sh $(BUILD) '$(FUZZ_FLAGS)' $(FUZZ_TARGETS)

.PHONY: fuzz
