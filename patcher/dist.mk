# `make dist` writes the files of a release to $(BUILD)/dist. docs/release.md describes them.

DIST = $(BUILD)/dist
MINGW = i686-w64-mingw32
# A shell command that prints patcher-VERSION.
PRINT_SOURCE_NAME = sed -n 's/.*PATCHER_VERSION "\(.*\)"/patcher-\1/p' patcher/version.h

dist: dist-windows dist-page dist-check dist-source
	name=`$(PRINT_SOURCE_NAME)` && cd $(DIST) && \
	    sha256sum patcher.exe patcher.html windows-check.exe $$name.tar.gz > SHA256SUMS

# Each of the two programs has a build folder of its own, in which CC is its cross compiler.
dist-windows:
	$(MAKE) BUILD=$(BUILD)/windows CC=$(MINGW)-gcc HOST_CC='$(HOST_CC)' \
	    CFLAGS='-O2 -D_WIN32_WINNT=0x0501' $(BUILD)/windows/patcher.exe
	mkdir -p $(DIST)
	cp $(BUILD)/windows/patcher.exe $(DIST)

dist-page:
	$(MAKE) BUILD=$(BUILD)/web CC='clang --target=wasm32' HOST_CC='$(HOST_CC)' \
	    CFLAGS='-Os -ffreestanding -Ipatcher/web/include' $(BUILD)/web/engine.wasm
	mkdir -p $(DIST)
	patcher/web/assemble.sh $(BUILD)/web/engine.wasm > $(DIST)/patcher.html.part
	mv $(DIST)/patcher.html.part $(DIST)/patcher.html

dist-check:
	mkdir -p $(DIST)
	$(MINGW)-windres tests/dist/windows_check.rc $(BUILD)/windows_check_resources.o
	SOURCE_DATE_EPOCH=0 $(MINGW)-gcc -std=c11 $(WARNINGS) -O2 -s -Wl,--no-insert-timestamp \
	    -o $(DIST)/windows-check.exe tests/dist/windows_check.c \
	    $(BUILD)/windows_check_resources.o -lshlwapi

dist-source:
	mkdir -p $(DIST)
	rm -f $(DIST)/patcher-*.tar.gz
	patcher/source-archive.sh $(BUILD) `$(PRINT_SOURCE_NAME)`

SESSION = $(OBJ)/tables.o $(ENGINE) $(OBJECTS.patcher/front) $(OBJECTS.patcher/session)

WINDOWS = $(SESSION) $(OBJECTS.patcher/cli) $(OBJECTS.patcher/windows) $(OBJ)/windows_resources.o
$(BUILD)/patcher.exe: $(WINDOWS) $(RULES)
	SOURCE_DATE_EPOCH=0 $(LINK) -s -nostdlib \
	    -Wl,--entry=_start,--dynamicbase,--nxcompat,--no-insert-timestamp $(WINDOWS) \
	    -lgcc -lmsvcrt -lcomctl32 -lcomdlg32 -lgdi32 -lkernel32 -lole32 -lshell32 -luser32

$(OBJ)/windows_resources.o: patcher/windows/patcher.rc patcher/windows/patcher.manifest \
    patcher/windows/patcher.ico patcher/windows/controls.h patcher/version.h
	@mkdir -p $(@D)
	$(MINGW)-windres -I. patcher/windows/patcher.rc $@

WEB = $(SESSION) $(OBJ)/patcher/cli/json.o $(OBJECTS.patcher/web) $(OBJ)/patches/common/runtime.o
$(BUILD)/engine.wasm: $(WEB) $(RULES)
	$(LINK) -nostdlib -Wl,--no-entry,--strip-all,--stack-first,-z,stack-size=1048576 $(WEB)

.PHONY: dist dist-windows dist-page dist-check dist-source
