"""What the tests of the built programs share."""

import json
import os
import queue
import struct
import subprocess
import tempfile
import threading
import time
import unittest
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ["TILEWALK_BIN"])
PATIENCE = 60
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


def png_pixels(path):
    """The rows of a small PNG of ours, each a list of (r, g, b, a)."""
    data, packed, at = Path(path).read_bytes(), b"", 8
    while at < len(data):
        length, kind = struct.unpack(">I4s", data[at:at + 8])
        packed += data[at + 8:at + 8 + length] if kind == b"IDAT" else b""
        at += length + 12
    raw, stride = zlib.decompress(packed), 4 * png_size(path)[0] + 1
    rows, above = [], bytearray(stride + 3)
    for start in range(0, len(raw), stride):
        row = bytearray(4) + raw[start + 1:start + stride]
        for i in range(4, len(row)):
            left, up, corner = row[i - 4], above[i], above[i - 4]
            paeth = min(left, up, corner, key=lambda near: abs(left + up - corner - near))
            row[i] = (row[i] + (0, left, up, (left + up) // 2, paeth)[raw[start]]) % 256
        rows.append([tuple(row[i:i + 4]) for i in range(4, len(row), 4)])
        above = row
    return rows


def wait_until(done):
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline, "that never happened"
        time.sleep(0.05)


class Running:
    """A program that runs beside the test."""

    def __init__(self, test, *command, folder=None, env=NO_DISPLAY):
        self.output = tempfile.TemporaryFile()
        self.process = subprocess.Popen(list(map(str, command)), cwd=folder or test.folder, env=env, text=True,
                                        stdout=self.output, stderr=subprocess.PIPE)
        self.lines = queue.Queue()
        self.reader = threading.Thread(target=self.read)
        self.reader.start()
        test.addCleanup(self.kill)

    def read(self):
        for line in self.process.stderr:
            self.lines.put(line)
        self.lines.put(None)

    def expect(self, text):
        deadline = time.monotonic() + PATIENCE
        seen = []
        while line := self.lines.get(timeout=max(0, deadline - time.monotonic())):
            if text in line:
                return line.strip()
            seen.append(line)
        raise AssertionError(f"it ended without saying {text!r}: {seen}")

    def finish(self):
        """Asks it to stop, and returns its outcome."""
        self.process.terminate()
        return self.outcome()

    def outcome(self):
        """Waits for it to succeed, and returns the JSON that it prints."""
        status = self.process.wait(PATIENCE)
        assert status == 0, list(self.lines.queue)
        self.output.seek(0)
        return json.load(self.output)

    def kill(self):
        self.process.kill()
        self.reader.join()
        self.process.__exit__(None, None, None)
        self.output.close()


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
