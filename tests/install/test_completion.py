"""Each shell finds the installed completion by itself, and completes what is typed at its terminal."""

import os
import shlex
import subprocess

from harness import FolderTest, installed

# What is typed, and the arguments that the command then gets. The folder holds island.tmx and nothing else.
CASES = {
    "pl\t": "play",
    "--vers\t": "--version",
    "play isl\t": "play island.tmx",
    "play --headl\t": "play --headless",
    "play --headless isl\t": "play --headless island.tmx",
    "play --rules isl\t": "play --rules island.tmx",
    "play --rules=isl\t": "play --rules=island.tmx",
    "play --overlay reg\t": "play --overlay regions",
    "play --overlay=reg\t": "play --overlay=regions",
    "play --overlay grid,reg\t": "play --overlay grid,regions",
    "play --from isl\t": "play --from isl",
    "render island.tmx --ignore-v\t": "render island.tmx --ignore-visibility",
    "info --headl\t": "info --headl",
    "completion z\t": "completion zsh",
}


class Completion(FolderTest):
    def assert_completes(self, shell, first_line):
        work, programs, heard = self.folder / "work", self.folder / "bin", self.folder / "heard"
        work.mkdir()
        (work / "island.tmx").touch()
        programs.mkdir()
        (programs / "tilewalk").write_text('#!/bin/sh\necho "$*" >>"$HOME/heard"\n')
        (programs / "tilewalk").chmod(0o755)
        env = {"PATH": f"{programs}:{os.environ['PATH']}", "HOME": str(self.folder), "TERM": "xterm", "LANG": "C.UTF-8",
               "XDG_DATA_DIRS": str(installed() / "share")}
        typed = "".join(f"{line}\n" for line in [first_line, *(f"tilewalk {case}" for case in CASES), "exit"])
        # `script` gives the shell a terminal.
        screen = subprocess.run(["script", "--quiet", "--command", shell, os.devnull], input=typed, cwd=work, env=env,
                                capture_output=True, text=True, errors="replace", timeout=120).stdout
        self.assertEqual(heard.read_text().splitlines(), list(CASES.values()), screen)

    def test_bash(self):
        self.assert_completes("bash --norc", "source /usr/share/bash-completion/bash_completion")

    def test_zsh(self):
        functions = shlex.quote(str(installed() / "share/zsh/site-functions"))
        self.assert_completes("zsh --no-rcs", f"fpath+=({functions}); autoload compinit; compinit -u -D")

    def test_fish(self):
        # Without this folder, fish sets about reading all the system's man pages.
        (self.folder / ".local/share/fish/generated_completions").mkdir(parents=True)
        self.assert_completes("fish", "")
