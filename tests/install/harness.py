"""One installation of the build, in a temporary folder, for all the tests here."""

import atexit
import functools
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = Path(os.environ.get("TILEWALK_BUILD", ROOT / "build")).resolve()
PATIENCE = 900
PARTS = {folder.name for folder in (ROOT / "include/tilewalk").iterdir()}


def attempt(*command, **options):
    """Runs a program. Both of its streams are in the result's `stdout`."""
    return subprocess.run(list(map(str, command)), stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, encoding="utf-8", errors="replace", timeout=PATIENCE, **options)


def run(*command, **options):
    done = attempt(*command, **options)
    assert done.returncode == 0, f"{done.args} failed:\n{done.stdout}"
    return done.stdout


def cached(variable):
    """A setting of the build."""
    return re.search(rf"^{variable}:\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text(), re.M)[1]


def files_under(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def lasting_folder():
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    return Path(folder.name).resolve()


@functools.cache
def installed():
    """The prefix. It is moved after installing, to a name with a space."""
    folder = lasting_folder()
    run("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved here")


class FolderTest(unittest.TestCase):
    """Has an empty folder of its own."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
