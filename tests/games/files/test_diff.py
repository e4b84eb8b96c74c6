"""Hand edits of the real games become patches. The mods are compared, and never run."""

import itertools

from .real import FileTest, real

HEADERS = 0x400


class Diff(FileTest):
    def sections(self, path):
        """Return the code and the data."""
        report = self.patcher("info", path, status=3 if "mod-" in str(path) else 0)
        image = (self.folder / path).read_bytes()
        return b"".join(image[each["offset"]:][:each["raw_size"]]
                        for each in report["sections"][:2])

    def test_a_mod_gives_the_same_edits_on_another_edition(self):
        for game, given in itertools.product(("winmine", "sol"), ("en", "ru")):
            english, russian = (real(f"{game}-xp-{edition}.exe") for edition in ("en", "ru"))
            mod = real(f"mod-code-{game}.exe")
            report = self.patcher("diff", real(f"{game}-xp-{given}.exe"), mod, "-o", "m.patch",
                                  "--force")
            self.assertEqual(len(report["left_out"]), given == "ru")
            self.assert_round_trip(russian, "--patches", "m.patch", "--only", "m")
            before, edited, other, made = map(self.sections, (english, mod, russian, "out.exe"))
            self.assertNotEqual(before, edited)
            wanted = bytearray(c if a == b else b
                               for a, b, c in zip(before, edited, other, strict=True))
            # A new section, here for the resources, clears the binding of the imports.
            for edit in self.patcher(russian, "--patches", "m.patch", "--only", "m",
                                     "--dry-run")["edits"]:
                if edit["purpose"].startswith(("import slots", "bind stamp")):
                    new = bytes.fromhex(edit["new"])
                    wanted[edit["offset"] - HEADERS:edit["offset"] - HEADERS + len(new)] = new
            self.assertTrue(made == wanted)

    def test_an_edit_to_the_debug_data_is_left_out_and_the_rest_applies(self):
        original = real("winmine-xp-en.exe")
        (self.folder / "m.1337").write_text(">winmine.exe\n00001400:77->76\n00003830:FF->90\n")
        report = self.patcher("diff", original, "m.1337", "-o", "m.patch")
        self.assertEqual(report["edits"], 1)
        self.assertIn("debug data", report["left_out"][0])
        self.assert_round_trip(original, "--patches", "m.patch", "--only", "m")

    def test_editions_differ_in_nothing_that_would_be_carried(self):
        for name in ("winmine-xp-ru", "winmine-xp-ja", "winmine-xp-zh", "sol-xp-ru"):
            report = self.patcher("diff", real(name[:-2] + "en.exe"), real(name + ".exe"), "-o",
                                  "m.patch", status=2)
            self.assertIn("no edit that a patch can make", report["error"])
