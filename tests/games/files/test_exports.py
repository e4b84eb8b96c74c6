"""Every function that an output imports is in the Windows that it is for."""

from .exports import imports_of, lacking
from .real import ORIGINALS, FileTest, for_each, real


@for_each(ORIGINALS)
class Exports(FileTest):
    def check_the_discs_have_every_import(self, name):
        self.patcher(real(name), "--all", "-o", "out.exe")
        imports = imports_of(self.folder / "out.exe")
        added = imports - imports_of(real(name))
        self.assertGreater(len(added), 10)
        if "x64" in name:
            self.assertEqual(lacking(imports, "x64/AMD64/"), set())
            return
        self.assertEqual(lacking(imports if "nt31" in name else added, "nt31/I386/"), set())
        self.assertEqual(lacking(added if "nt31" in name else imports, "x64/I386/W"), set())


class Check(FileTest):
    def test_it_misses_a_newer_function(self):
        newer = {("user32.dll", "MonitorFromWindow")}
        self.assertEqual(lacking(newer, "nt31/I386/"), newer)
