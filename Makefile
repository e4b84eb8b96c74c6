# `make` needs only a C compiler, and writes build/patcher. docs/development.md lists all targets.
BUILD = build
PREFIX = /usr/local
CFLAGS = -O2
WARNINGS = -Wall -Wextra -Wconversion
# Compiles the tool that runs during the build. Set it when CC is a cross compiler.
HOST_CC = $(CC)
COMPILE = $(CC) -std=c11 -I. $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)

all:
include patches/sol/sol.mk
include patches/winmine/winmine.mk

ENGINE = pe/base/*.c pe/*.c patcher/*.c patcher/tables/*.c patcher/identify/*.c patcher/link/*.c \
	patcher/record/*.c patcher/media/*.c patcher/author/*.c
FRONT = patcher/front/*.c patcher/cli/*.c
CLI = $(ENGINE) $(FRONT) $(BUILD)/tables.c
HEADERS = $(ENGINE:.c=.h) $(FRONT:.c=.h)
PAYLOADS = patches/common $(WINMINE_PAYLOADS) $(SOL_PAYLOADS)
TABLES = patches/*/*.game patches/*/builds/*.build samples/mines/*.build $(PAYLOADS:=/*.patch) \
	$(PAYLOADS:=/x86/*.o) $(PAYLOADS:=/x64/*.o)
# What `patcher new` writes: the released headers among it.
KIT = samples/starter/starter.c samples/starter/starter.patch patches/compile.sh \
	patches/common/payload.h patches/common/sites.h patches/common/commands.h \
	patches/winmine/winmine.h patches/winmine/sites.h patches/sol/sol.h patches/sol/sites.h

# Each of these has a list of what its committed objects were compiled from.
PARTS = patches/common patches/sol patches/winmine
PART_SOURCES = patches/compile.sh patches/languages/*.txt `find $$part -name '*.[ch]'`
CHECK_SUMS = for part in $(PARTS); do \
	$(BUILD)/sums check $$part/sources.sum $(PART_SOURCES) || exit; done

all: $(BUILD)/patcher $(BUILD)/sums
	@($(CHECK_SUMS)) || true

$(BUILD)/sums: patcher/embed/sums.c
	mkdir -p $(BUILD)
	$(HOST_CC) -o $@ patcher/embed/sums.c

$(BUILD)/patcher: $(CLI) $(HEADERS) patcher/posix/os.c
	$(COMPILE) -o $@ $(CLI) patcher/posix/os.c

$(BUILD)/embed: patcher/embed/main.c
	mkdir -p $(BUILD)
	$(HOST_CC) -o $@ patcher/embed/main.c

LANGUAGES = patches/languages/en.txt patches/languages/*.txt
$(BUILD)/words: patcher/embed/words.c patcher/embed/language.c patcher/embed/language.h
	mkdir -p $(BUILD)
	$(HOST_CC) -std=c11 -I. -o $@ patcher/embed/words.c patcher/embed/language.c

# The folders are prerequisites too, so that removing a table counts as a change. BSD make sees a
# wildcard only in a path's last part, so for its sake each folder's files are named once more.
PATCH_FILES = patches/common/* $(WINMINE_FILES) $(SOL_FILES)
$(BUILD)/tables.c: $(BUILD)/embed patches/* $(PATCH_FILES) $(TABLES) $(KIT)
	$(BUILD)/embed built_in_sources $(TABLES) > $@.part
	$(BUILD)/embed kit_sources $(KIT) >> $@.part
	mv $@.part $@

demo: $(BUILD)/patcher
	@samples/demo.sh $(BUILD)

BINDIR = $(DESTDIR)$(PREFIX)/bin
MANDIR = $(DESTDIR)$(PREFIX)/share/man/man1
DOCDIR = $(DESTDIR)$(PREFIX)/share/doc/patcher
COMPLETIONDIR = $(DESTDIR)$(PREFIX)/share/bash-completion/completions

install: $(BUILD)/patcher
	install -d "$(BINDIR)" "$(MANDIR)" "$(COMPLETIONDIR)" "$(DOCDIR)/docs"
	install -m 755 $(BUILD)/patcher "$(BINDIR)/patcher"
	install -m 644 docs/patcher.1 "$(MANDIR)/patcher.1"
	install -m 644 patcher/posix/completion.bash "$(COMPLETIONDIR)/patcher"
	install -m 644 README.md "$(DOCDIR)"
	install -m 644 docs/*.md docs/*.png "$(DOCDIR)/docs"

uninstall:
	rm -f "$(BINDIR)/patcher" "$(MANDIR)/patcher.1" "$(COMPLETIONDIR)/patcher"
	rm -f "$(DOCDIR)/README.md"
	for page in docs/*.md docs/*.png; do rm -f "$(DOCDIR)/$$page"; done

# Rebuilds the committed payloads and samples, with MinGW-w64.
binaries: payloads
	$(MAKE) $(BUILD)/patcher
	PATCHER=$(BUILD)/patcher samples/compile.sh

# An object whose source is gone goes only once all the others have compiled.
payloads: $(BUILD)/sums $(BUILD)/words
	$(BUILD)/words check $(LANGUAGES)
	for part in $(PARTS); do \
	    $(BUILD)/words names $${part##*/} $(LANGUAGES) > $$part/word_names.h || exit; done
	FLAGS='-Wconversion -Werror' patches/compile.sh $(PAYLOADS) > /dev/null
	for object in $(PAYLOADS:=/x86/*.o) $(PAYLOADS:=/x64/*.o); do \
	    name=$${object##*/}; [ -f $${object%/*/*}/$${name%.o}.c ] || rm $$object; done
	for game in sol winmine; do \
	    folder=$(BUILD)/texts/$$game; mkdir -p $$folder && \
	    $(BUILD)/words texts $$game $(LANGUAGES) > $$folder/word_table.c && \
	    patches/compile.sh $$folder > /dev/null && \
	    cp -R $$folder/x86 $$folder/x64 patches/$$game/helpers || exit; done
	for part in $(PARTS); do \
	    $(BUILD)/sums print $(PART_SOURCES) | LC_ALL=C sort -k 2 > $$part/sources.sum; done

clean:
	rm -rf $(BUILD)

.PHONY: all demo install uninstall binaries payloads clean

include patcher/dist.mk
include tests/tests.mk
include tests/games/games.mk
