"""Prints the size and name of each file in an archive, through ctypes.

    python3 list_archive.py root.era

On Windows, put this file beside erakit.exe.
"""
import ctypes
import os
import sys
from ctypes import POINTER, c_char_p, c_int, c_uint, c_uint32, c_uint64
from ctypes import c_void_p


class GError(ctypes.Structure):
    _fields_ = [("domain", c_uint32), ("code", c_int), ("message", c_char_p)]


class EraEntry(ctypes.Structure):
    """The first fields of the C struct; the library owns the memory."""
    _fields_ = [("name", c_char_p), ("id", c_uint64), ("time", c_uint64),
                ("size", c_uint32)]


def load(name: str, version: int) -> ctypes.CDLL:
    if sys.platform == "win32":
        folder = os.path.dirname(os.path.abspath(__file__))
        return ctypes.CDLL(os.path.join(folder, f"lib{name}-{version}.dll"))
    return ctypes.CDLL(f"lib{name}.so.{version}")


glib = load("glib-2.0", 0)
glib.g_error_free.argtypes = [POINTER(GError)]
glib.g_error_free.restype = None

era = load("era", 1)
era.era_archive_open.argtypes = [c_char_p, POINTER(POINTER(GError))]
era.era_archive_open.restype = c_void_p
era.era_archive_count.argtypes = [c_void_p]
era.era_archive_count.restype = c_uint
era.era_archive_entry.argtypes = [c_void_p, c_uint]
era.era_archive_entry.restype = POINTER(EraEntry)
era.era_archive_free.argtypes = [c_void_p]
era.era_archive_free.restype = None


def main(arguments: list[str]) -> int:
    if len(arguments) != 1:
        print("usage: list_archive.py ARCHIVE", file=sys.stderr)
        return 2

    error = POINTER(GError)()
    archive = era.era_archive_open(os.fsencode(arguments[0]),
                                   ctypes.byref(error))
    if not archive:
        print(error.contents.message.decode(errors="replace"), file=sys.stderr)
        glib.g_error_free(error)
        return 1

    for index in range(era.era_archive_count(archive)):
        entry = era.era_archive_entry(archive, index).contents
        print(f"{entry.size:10}  {entry.name.decode()}")
    era.era_archive_free(archive)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
