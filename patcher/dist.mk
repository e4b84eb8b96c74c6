# `make dist`: patcher.exe, patcher.html and the source archive, in $(BUILD)/dist.
# It needs MinGW-w64, clang with lld, and for the archive git.

DIST = $(BUILD)/dist
MINGW = i686-w64-mingw32

dist: $(DIST)/patcher.exe $(DIST)/patcher.html source-archive

$(DIST)/patcher.exe: $(CLI) $(HEADERS) patcher/windows/*
	mkdir -p $(DIST)
	$(MINGW)-windres -I. patcher/windows/patcher.rc $(BUILD)/resources.o
	SOURCE_DATE_EPOCH=0 $(MINGW)-gcc -std=c11 -I. $(WARNINGS) -O2 -D_WIN32_WINNT=0x0501 -s -nostdlib \
	    -Wl,--entry=_start,--dynamicbase,--nxcompat,--no-insert-timestamp -o $@ \
	    $(CLI) patcher/windows/*.c $(BUILD)/resources.o \
	    -lgcc -lmsvcrt -lcomctl32 -lcomdlg32 -lgdi32 -lkernel32 -lole32 -lshell32 -luser32

$(BUILD)/engine.wasm: $(CLI) $(HEADERS) patcher/web/*.c patcher/web/include/*.h patches/common/runtime.c
	clang --target=wasm32 -std=c11 -I. -Ipatcher/web/include $(WARNINGS) -Os -ffreestanding -nostdlib \
	    -Wl,--no-entry,--strip-all,--stack-first,-z,stack-size=1048576 -o $@ \
	    $(CLI) patcher/web/*.c patches/common/runtime.c

$(DIST)/patcher.html: $(BUILD)/engine.wasm patcher/web/* samples/mines/mines.exe
	mkdir -p $(DIST)
	patcher/web/assemble.sh $(BUILD)/engine.wasm > $@.part
	mv $@.part $@

# The last commit, so that no stray file can get in.
source-archive: $(BUILD)/patcher
	mkdir -p $(DIST)
	name=`$(BUILD)/patcher --version | tr ' ' -` && \
	    git archive --prefix=$$name/ -o $(DIST)/$$name.tar.gz HEAD

.PHONY: dist source-archive
