# `make` needs only a C compiler, and writes build/patcher. docs/development.md lists all targets.
BUILD = build
PREFIX = /usr/local
CFLAGS = -O2
WARNINGS = -Wall -Wextra -Wconversion
# Has the compiler list the headers that each object depends on.
DEPFLAGS = -MMD -MP
# Compiles the tools that run during the build. Set it when CC is a cross compiler.
HOST_CC = $(CC)

OBJ = $(BUILD)/objects
COMPILE = $(CC) -std=c11 -I. $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(DEPFLAGS) -c
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@

all:

# The second line is for the GNU make of macOS, which is too old to know the first.
RULES != sh patcher/embed/rules.sh $(BUILD)
RULES ?= $(shell sh patcher/embed/rules.sh $(BUILD))
include $(RULES)

ENGINE = $(OBJECTS.pe/base) $(OBJECTS.pe) $(OBJECTS.patcher) $(OBJECTS.patcher/tables) \
	$(OBJECTS.patcher/identify) $(OBJECTS.patcher/link) $(OBJECTS.patcher/record) \
	$(OBJECTS.patcher/media) $(OBJECTS.patcher/author)
FRONT = $(OBJECTS.patcher/front) $(OBJECTS.patcher/cli)
CLI = $(OBJ)/tables.o $(ENGINE) $(FRONT)

# What `patcher new` writes: the released headers among it.
KIT = samples/starter/starter.c samples/starter/starter.patch patches/compile.sh \
	patches/common/payload.h patches/common/sites.h patches/common/commands.h \
	patches/common/remember.h patches/winmine/mod.h patches/sol/mod.h \
	patches/winmine/winmine.h patches/winmine/sites.h patches/sol/sol.h patches/sol/sites.h

# A stale payload is only a warning here. It fails `make test`.
all: $(BUILD)/patcher $(BUILD)/sums
	@$(BINARIES) check || true

$(BUILD)/patcher: $(CLI) $(OBJECTS.patcher/posix) $(RULES)
	$(LINK) $(CLI) $(OBJECTS.patcher/posix)

$(BUILD)/tables.c: $(BUILD)/embed $(TABLES) $(PAYLOADS) $(KIT) $(RULES)
	@$(BUILD)/embed built_in_tables $(TABLES) > $@.part
	@$(BUILD)/embed built_in_objects $(PAYLOADS) >> $@.part
	@$(BUILD)/embed kit_sources $(KIT) >> $@.part
	mv $@.part $@

$(OBJ)/tables.o: $(BUILD)/tables.c
	@mkdir -p $(@D)
	$(COMPILE) -o $@ $(BUILD)/tables.c
-include $(OBJ)/tables.d

$(BUILD)/embed: patcher/embed/main.c
	$(HOST_CC) -o $@ patcher/embed/main.c

$(BUILD)/sums: patcher/embed/sums.c
	$(HOST_CC) -o $@ patcher/embed/sums.c

WORDS = patcher/embed/words.c patcher/tables/language_file.c patcher/tables/access_keys.c \
	patcher/tables/placeholders.c patcher/tables/lexer.c patcher/tables/source.c \
	patcher/tables/values.c pe/base/buffer.c pe/base/bytes.c pe/base/context.c pe/base/index.c \
	pe/base/lists.c pe/base/strings.c pe/base/text.c
$(BUILD)/words: $(WORDS)
	$(HOST_CC) -std=c11 -I. -o $@ $(WORDS)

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

# These compile the committed payloads and samples whose sources have changed, with MinGW-w64.
BINARIES = sh patcher/embed/binaries.sh $(BUILD)

payloads: $(BUILD)/sums $(BUILD)/words
	@$(BINARIES) payloads

# A sample's build table is measured by the patcher, which then takes the new table in.
binaries: payloads
	@$(MAKE) $(BUILD)/patcher
	@$(BINARIES) samples
	@$(MAKE) $(BUILD)/patcher

clean:
	rm -rf $(BUILD)

.PHONY: all demo install uninstall binaries payloads clean

include patches/sol/sol.mk
include patches/winmine/winmine.mk
include patcher/dist.mk
include tests/tests.mk
include tests/games/games.mk
