"""Every real file is patched and reverted, or refused, as it should be."""

import itertools
import random
import re
import subprocess

from harness.paths import ROOT

from .editions import Edition
from .real import MENU_MOD, ORIGINALS, REFUSED, FileTest, for_each, real

ENGLISH = [name for name in ORIGINALS if name.endswith("-en.exe")]


@for_each(ORIGINALS)
class Originals(FileTest):
    def check_it_is_identified_and_unpatched(self, name):
        report = self.patcher("info", real(name))
        self.assertEqual("{game}-{build}-{edition}.exe".format(**report),
                         name.replace("nt4-en", "nt4-None"))  # Those have a third party's manifest.
        self.assertEqual((report["state"], report["patches"]), ("original", []))
        self.patcher("verify", real(name), status=4)

    def check_it_has_the_code_hash_of_its_build_table(self, name):
        # Patching takes that on trust when the file is a listed edition.
        report = self.patcher("info", real(name))
        table = ROOT / "patches" / report["game"] / "builds" / f"{report['build']}.build"
        self.assertRegex(table.read_text(), rf"\ncode +sha256:{report['code_sha256']}\n")

    def check_it_reverts_and_keeps_its_globals_with_any_choice(self, name):
        default = self.assert_round_trip(real(name))
        self.assertEqual(default["patches"], ["safe" if "winmine" in name else "score-dump"])
        self.assertLess(default["globals"].items(),
                        self.assert_round_trip(real(name), "--all")["globals"].items())

    def check_a_patched_copy_patches_as_the_original_does(self, name):
        self.patcher(real(name), "--all", "-o", "first.exe")
        self.assertEqual(self.patched("first.exe"), self.patched(real(name)))

    def check_only_a_solitaire_that_loads_cards_dll_is_told_of_it(self, name):
        notes = self.patcher(real(name), "-o", "out.exe")["notes"]
        needs_cards = name.startswith("sol") and "nt31" not in name
        self.assertEqual(any("cards.dll" in note for note in notes), needs_cards)


@for_each([name for name in ORIGINALS if "-xp-" in name])
class Caves(FileTest):
    def check_the_default_patch_adds_no_section(self, name):
        self.patched(real(name))
        sections = [[section["name"] for section in self.patcher("info", path)["sections"]]
                    for path in (real(name), "native.exe")]
        self.assertEqual(*sections)


@for_each(ENGLISH)
class Builds(FileTest):
    def altered(self, name, *changes):
        edition = Edition(real(name).read_bytes())
        for change in changes:
            change(edition)
        (self.folder / "edition.exe").write_bytes(edition.data)
        return self.folder / "edition.exe"

    def check_an_unseen_edition_is_accepted(self, name):
        changes = [[Edition.relink], [Edition.rebind], [Edition.unbind], [Edition.translate]]
        if "nt31" not in name:
            changes += [[Edition.grow_resources],
                        [Edition.relink, Edition.rebind, Edition.translate, Edition.grow_resources]]
        for change, choice in itertools.product(changes, ([], ["--all"])):
            listed = self.patcher(real(name), "-o", "listed.exe", "--force", *choice)
            report = self.assert_round_trip(self.altered(name, *change), *choice)
            self.assertEqual((report["build"], report["edition"], report["globals"]),
                             (listed["build"], None, listed["globals"]))

    def check_a_changed_byte_of_code_padding_or_data_is_refused(self, name):
        sections = {each["name"]: each for each in self.patcher("info", real(name))["sections"]}
        text, data = sections[".text"], sections[".data"]
        for offset in (text["offset"] + 0x1800, text["offset"] + text["raw_size"] - 1,
                       data["offset"] + 8):
            path = self.altered(name, lambda edition: edition.add(offset & ~3, 1))
            self.assertIn("modified", self.patcher(path, status=3)["stderr"])

    def check_objdump_sees_the_old_imports_before_the_new(self, name):
        def imports(path):
            text = subprocess.run(["x86_64-w64-mingw32-objdump", "-p", path], capture_output=True,
                                  text=True, check=True).stdout
            return re.findall(r"^\t(?:DLL Name:|\w+\t +\d+ ) (\S+)", text, re.M)
        self.patched(real(name), "--all")
        old, new = imports(real(name)), imports(self.folder / "native.exe")
        # The deck takes the place of cards.dll.
        old = [each for each in old if not re.match(r"CARDS\.dll|cdt", each, re.I)]
        self.assertEqual(new[:len(old)], old)
        self.assertIn("GetSubMenu", new[len(old):] + old)

    def check_each_pair_and_random_subsets_of_the_patches_link_and_revert(self, name):
        """The engine checks the loader rules on each output before it writes it."""
        patches = self.patcher(real(name), "--all", "--dry-run")["patches"]
        chance = random.Random(name)
        subsets = [sorted(chance.sample(patches, chance.randint(3, len(patches))))
                   for _ in range(20)]
        for subset in [*itertools.combinations_with_replacement(patches, 2), *subsets]:
            report = self.assert_round_trip(real(name), "--only", ",".join(subset))
            self.assertEqual(report["patches"], sorted(set(subset)))

    def test_nt31_with_its_sections_moved_is_refused(self):
        for name in ("winmine-nt31-en.exe", "sol-nt31-en.exe"):
            self.patcher(self.altered(name, Edition.grow_resources), status=3)

    def test_a_mod_of_the_menu_is_an_unlisted_edition(self):
        for choice in ([], ["--all"]):
            self.assertIsNone(self.assert_round_trip(real(MENU_MOD), *choice)["edition"])


@for_each(REFUSED)
class Refusals(FileTest):
    def check_it_is_refused_with_its_cause(self, name):
        self.assertIn(REFUSED[name], self.patcher(real(name), "-o", "out.exe", status=3)["stderr"])
        self.assertEqual(list(self.folder.iterdir()), [])
