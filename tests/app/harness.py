"""What the tests of the built programs share."""

import json
import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ["TILEWALK_BIN"])
NO_DISPLAY = {name: value for name, value in os.environ.items()
              if name not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")}


def map_text(rows, objects=""):
    """A map of 16 px cells with no pictures to read, in which # is solid."""
    cells = ",".join("1" if letter == "#" else "0" for row in rows for letter in row)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="wall" tilewidth="16" tileheight="16" tilecount="1"><tile id="0"/></tileset>
 <layer name="collision" {size}><data encoding="csv">{cells}</data></layer>
 <objectgroup name="objects">{objects}</objectgroup>
</map>"""


def cell_object(kind, x, y, **properties):
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    return (f'<object type="{kind}" x="{x * 16}" y="{y * 16}" width="16" height="16">'
            f"<properties>{listed}</properties></object>")


def png_size(path):
    return struct.unpack(">II", Path(path).read_bytes()[16:24])


class CommandTest(unittest.TestCase):
    """Runs the command in an empty folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def tilewalk(self, *arguments, status=0):
        done = subprocess.run([BIN / "tilewalk", *map(str, arguments)], cwd=self.folder, env=NO_DISPLAY,
                              capture_output=True, encoding="utf-8", timeout=120)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def answer(self, *arguments, status=0):
        return json.loads(self.tilewalk(*arguments, "--json", status=status).stdout)

    def refusal(self, *arguments):
        done = self.tilewalk(*arguments, status=2)
        self.assertEqual(done.stdout, "")
        self.assertEqual(len(done.stderr.splitlines()), 1, done.stderr)
        return done.stderr
