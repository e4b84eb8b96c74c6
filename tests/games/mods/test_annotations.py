"""With what compile.sh adds to an object, patcher points out a mod's mistakes."""

from harness import GameTest, on_builds
from harness.program import run_patcher

from .compiling import compiled, write_mod

SOURCE = """
WRAPPER_FOR(step, void, beep, (int x, int y)) {
    MessageBeep(0);
    next_beep(x, y);
}

WRAPPER_FOR(add_commands, void, add_key, (void)) {
    command_add(&(Command){.key = WITH_CTRL | '%s'});
    next_add_key();
}
"""
LINES = "needs commands\nimport %s MessageBeep\nwrap %s beep\nwrap add_commands add_key\n"


@on_builds("winmine", ["sample", "x64"])
class Mistakes(GameTest):
    def notes(self, folder):
        printed = run_patcher(self.program.original(), "--patches", folder, "--all", "--dry-run",
                              "-o", folder / "out.exe")
        return [line for line in printed.splitlines() if line.startswith("Note: ")]

    def test_a_right_mod_gets_no_note_until_its_source_changes(self):
        folder = compiled(write_mod("right", LINES % ("user32.dll", "step"), SOURCE % "J"))
        self.assertEqual(self.notes(folder), [])
        (folder / "right.c").write_text("")
        [note] = self.notes(folder)
        self.assertIn("right.c has changed", note)

    def test_a_wrong_site_dll_and_key_get_one_each(self):
        folder = compiled(write_mod("wrong", LINES % ("kernel32.dll", "chord"), SOURCE % "Z"))
        site, dll, key = self.notes(folder)
        self.assertIn("'beep' was written for 'step'", site)
        self.assertIn("Import it from user32.dll.", dll)
        self.assertIn("'practice' and 'wrong' both use the key Ctrl+Z", key)
