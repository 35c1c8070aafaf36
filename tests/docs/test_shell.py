"""Runs the manual's shell commands, and the examples that need no window."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from harness import BIN, NO_DISPLAY, PATIENCE, ROOT, CommandTest, Running, png_size
from pages import Block, blocks

# Commands that build or install, or that other tests run.
LEFT_OUT = re.compile("|".join([
    r"scripts/",  # Each must exist.
    r"sudo apt install|cmake --install|cmake -B build |build/two_rooms",  # See tests/install and tests/app.
    r"pip install|(PYTHONPATH=\S+ )?python3 ",  # See python/tests.
    r".*build/fuzz"]))


def commands_of(block: Block) -> list[tuple[str, str | None]]:
    """Each command, and what it prints if the block shows that."""
    if block.language == "console":
        return re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block.code, re.M)
    return [(line.split(" #")[0].strip(), None) for line in block.code.splitlines()]


class Shell(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.env = NO_DISPLAY | {"PATH": f"{BIN}:{os.environ['PATH']}", "XDG_CONFIG_HOME": str(self.folder)}

    def try_block(self, block: Block, folder: Path) -> None:
        """A server is kept to a free port of the loopback, and its players open no window."""
        address = ""
        for command, output in commands_of(block):
            if command.startswith("scripts/"):
                self.assertTrue(os.access(ROOT / command.split()[0], os.X_OK), command)
            if LEFT_OUT.match(command):
                continue
            if "tilewalk serve" in command:
                command = re.sub(r" --listen \S+", "", command)
                server = Running(self, "sh", "-c", f"exec env {command} --listen :0", folder=folder, env=self.env)
                address = server.expect("listening on").split()[-1]
                continue
            command = re.sub(r"tilewalk join \S+", f"tilewalk join --headless {address}", command)
            done = subprocess.run(command, shell=True, cwd=folder, env=self.env, capture_output=True, text=True,
                                  timeout=PATIENCE)
            self.assertEqual(done.returncode, 1 if "error:" in (output or "") else 0, done.stderr)
            if output is not None:
                self.assertEqual((done.stdout, done.stderr), (output, ""))

    def test_the_manual(self) -> None:
        for number, block in enumerate(blocks("sh", "console")):
            with self.subTest(str(block)):
                folder = self.folder / str(number)
                if "hall.tmx" in block.code:
                    shutil.copytree(ROOT / "examples/two_rooms", folder)
                else:
                    shutil.copytree(ROOT / "demo", folder / "demo", ignore=shutil.ignore_patterns("generator"))
                self.try_block(block, folder)


class Examples(CommandTest):
    def lines_of(self, example: str, *arguments: str | Path) -> list[str]:
        return subprocess.check_output([BIN / example, *arguments], cwd=ROOT, text=True, timeout=120).splitlines()

    def test_build_map(self) -> None:
        self.assertEqual(self.lines_of("build_map"), ["6 tiles"])

    def test_keys(self) -> None:
        self.assertEqual(self.lines_of("keys"), ["It is locked.", "Picked up the brass key.", "The key fits.",
                                                 "Cottage door is opening.", "Cottage door is open."])

    def test_plain_grid(self) -> None:
        self.assertEqual(self.lines_of("plain_grid"), ["0,0", "0,1", "0,2", "1,2", "2,2", "2,1", "cost 5"])

    def test_read_map(self) -> None:
        self.assertEqual(self.lines_of("read_map", "examples/two_rooms/hall.tmx")[-2:],
                         ["stairs has health 100", "47 solid tiles"])

    def test_save_and_replay(self) -> None:
        self.assertEqual(self.lines_of("save_and_replay"), ["12 coins", "all three are equal"])

    def test_thumbnail(self) -> None:
        self.lines_of("thumbnail", "demo/island.tmx", self.folder / "small.png")
        self.assertEqual(max(png_size(self.folder / "small.png")), 256)
