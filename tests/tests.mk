# The tests, but for those that play the games. docs/development.md describes each.

SUPPORT = tests/support/*.c
UNIT = $(SUPPORT) tests/unit/*.c
TEST_HEADERS = $(HEADERS) tests/unit/*.h tests/support/*.h tests/oracle/* $(PATCH_FILES)
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

test: $(BUILD)/unit-tests $(BUILD)/catalog-tests $(BUILD)/patcher $(BUILD)/patcher-faulty $(BUILD)/sums \
    $(BUILD)/words
	$(CHECK_SUMS)
	$(BUILD)/unit-tests
	$(BUILD)/catalog-tests
	tests/cli/run.sh $(BUILD)

test-sanitized:
	$(MAKE) test BUILD=$(BUILD)/sanitized CC=clang CFLAGS='$(SANITIZE)'

$(BUILD)/patcher-faulty: $(CLI) $(HEADERS) patcher/posix/os.c tests/cli/faulty_os.c
	$(COMPILE) -O0 -o $@ $(CLI) tests/cli/faulty_os.c

# The arena gives each allocation a block of its own here, so that each can be made to fail.
$(BUILD)/unit-tests: $(ENGINE) $(FRONT) $(UNIT) $(TEST_HEADERS)
	mkdir -p $(BUILD)
	$(COMPILE) -O1 -DARENA_SEPARATE_BLOCKS -o $@ $(ENGINE) $(FRONT) $(UNIT) \
	    $(WINMINE_PLAIN) $(SOL_PLAIN)

$(BUILD)/catalog-tests: $(ENGINE) $(HEADERS) $(BUILD)/tables.c tests/catalog/main.c
	$(COMPILE) -O0 -o $@ $(ENGINE) $(BUILD)/tables.c tests/catalog/main.c

$(BUILD)/list-imports: $(ENGINE) $(HEADERS) $(SUPPORT) tests/games/files/list_imports.c
	mkdir -p $(BUILD)
	$(COMPILE) -O0 -o $@ $(ENGINE) $(SUPPORT) tests/games/files/list_imports.c

$(BUILD)/unpack: $(ENGINE) $(HEADERS) $(SUPPORT) tests/media/unpack.c
	mkdir -p $(BUILD)
	$(COMPILE) -o $@ $(ENGINE) $(SUPPORT) tests/media/unpack.c

test-dist: dist $(BUILD)/patcher
	BUILD='$(BUILD)' python3 tests/games/run.py --folder tests/dist $(GAMES_FLAGS)

test-big-endian: $(BUILD)/patcher
	$(MAKE) BUILD=$(BUILD)/powerpc CC=powerpc-linux-gnu-gcc HOST_CC=$(CC) LDFLAGS=-static
	tests/same-bytes.sh $(BUILD) qemu-ppc $(BUILD)/powerpc/patcher

# Each object is named by its path, since gcov would mix up two files of one name.
coverage:
	rm -rf $(BUILD)/coverage
	mkdir -p $(BUILD)/coverage
	for source in $(ENGINE) $(FRONT); do gcc -std=c11 -I. --coverage -DARENA_SEPARATE_BLOCKS \
	    -c -o $(BUILD)/coverage/`echo $$source | tr / -`.o $$source || exit; done
	gcc -std=c11 -I. -o $(BUILD)/coverage/unit-tests $(BUILD)/coverage/*.o $(UNIT) \
	    $(WINMINE_PLAIN) $(SOL_PLAIN) -lgcov
	MESSAGE_LOG=$(BUILD)/coverage/messages $(BUILD)/coverage/unit-tests
	python3 tests/coverage.py $(BUILD)/coverage

$(BUILD)/fuzzer: $(ENGINE) $(HEADERS) $(SUPPORT) tests/fuzz/targets.c tests/fuzz/fuzzer.c
	mkdir -p $(BUILD)
	clang -std=c11 -I. $(SANITIZE) -DARENA_SEPARATE_BLOCKS \
	    -fsanitize=fuzzer -fsanitize-coverage-ignorelist=tests/fuzz/ignore.txt \
	    -o $@ $(ENGINE) $(SUPPORT) tests/fuzz/targets.c tests/fuzz/fuzzer.c

$(BUILD)/fuzz-seeds: $(ENGINE) $(HEADERS) $(SUPPORT) tests/fuzz/seeds.c
	mkdir -p $(BUILD)
	$(CC) -std=c11 -I. -o $@ $(ENGINE) $(SUPPORT) tests/fuzz/seeds.c

FUZZ_FLAGS = -max_total_time=900
FUZZ_TARGETS = pe version tables object record cabinet szdd zip disc picture edits
fuzz: $(BUILD)/fuzzer $(BUILD)/fuzz-seeds
	tests/fuzz/run.sh $(BUILD) '$(FUZZ_FLAGS)' $(FUZZ_TARGETS)

bench: bench-speed bench-no-guess
bench-speed: $(BUILD)/patcher
	python3 tests/bench/speed.py $(BUILD)/patcher

.PHONY: bench bench-speed test test-sanitized test-dist test-big-endian coverage fuzz
