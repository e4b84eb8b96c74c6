"""What a program imports, and what the DLLs of an install disc export."""

import functools
import re
import subprocess
import tempfile

from .real import real_folder


def _headers(path):
    return subprocess.run(["x86_64-w64-mingw32-objdump", "-p", path], capture_output=True,
                          check=True).stdout.decode("latin-1")


def imports_of(path):
    """Return pairs of a DLL and a function that is imported by name."""
    return {(dll.lower(), name)
            for dll, members in re.findall(r"DLL Name: (.*)\n.*\n((?:\t.*\n)*)", _headers(path))
            for name in re.findall(r"^\t\w+\t +\w+  (\w+)", members, re.M)}


@functools.cache
def _exports(system, dll):
    path = real_folder("discs/" + system.partition("/")[0]).parent / f"{system}{dll[:-1].upper()}_"
    is_cabinet = path.read_bytes()[:4] == b"MSCF"
    with open(path, "rb") as packed, tempfile.NamedTemporaryFile() as file:
        subprocess.run(["cabextract", "-qp", path] if is_cabinet else ["msexpand"], stdin=packed,
                       stdout=file, check=True)
        names = _headers(file.name).partition("[Ordinal/Name Pointer] Table\n")[2]
    return set(re.findall(r"\] (\S+)", names.partition("\n\n")[0]))


def lacking(imports, system):
    """`system` is what the paths of its DLLs start with, such as "nt31/I386/"."""
    return {(dll, name) for dll, name in imports if name not in _exports(system, dll)}
