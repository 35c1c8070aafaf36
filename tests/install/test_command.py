"""The installed command needs nothing of the checkout, and its man page describes it."""

import os
import re

from harness import ROOT, FolderTest, attempt, files_under, installed, run


class Command(FolderTest):
    def use_the_demo(self, *wrapper):
        """Plays the built-in demo, then checks and draws the installed one, with an empty environment."""
        tilewalk = [*wrapper, "env", "-i", installed() / "bin/tilewalk"]
        demo = installed() / "share/tilewalk/demo"
        self.assertIn("arrived at", run(*tilewalk, "play", "--headless", "--walk-to", "exit",
                                        "--screenshot", "end.png", cwd=self.folder))
        run(*tilewalk, "check", demo, cwd=self.folder)
        run(*tilewalk, "render", demo / "island.tmx", "island.png", cwd=self.folder)
        for picture in ("end.png", "island.png"):
            self.assertEqual((self.folder / picture).read_bytes()[:4], b"\x89PNG")

    def require(self, *wrapper):
        done = attempt(*wrapper, "true", cwd=self.folder)
        if done.returncode != 0:
            self.skipTest(done.stdout.strip())

    def test_with_the_checkout_out_of_reach(self):
        user = [] if os.geteuid() == 0 else ["--map-root-user"]
        covered = ["unshare", "--mount", *user, "sh", "-c", 'mount -t tmpfs empty "$0" && exec "$@"', ROOT]
        self.require(*covered)
        self.assertEqual(run(*covered, "ls", "-A", ROOT, cwd=self.folder), "")
        self.use_the_demo(*covered)

    def test_it_does_not_even_look_in_the_checkout(self):
        log = self.folder / "calls"
        traced = ["strace", "--follow-forks", "--trace=%file", "--output-append-mode", f"--output={log}"]
        self.require(*traced)
        self.use_the_demo(*traced)
        self.assertIn("demo/island.tmx", log.read_text())
        self.assertEqual([call for call in log.read_text().splitlines() if f'"{ROOT}/' in call], [])

    def test_nothing_installed_leads_to_the_checkout(self):
        # This runs where neither mounts nor tracing are allowed. Assertions may name their source files.
        self.use_the_demo()
        for name in files_under(installed()):
            file = installed() / name
            self.assertFalse(file.is_symlink(), name)
            if file.suffix != ".a":
                paths = re.findall(rb"(?<![\w./-])%s/[\w./-]*" % re.escape(os.fsencode(ROOT)), file.read_bytes())
                self.assertEqual([path for path in paths if not re.search(rb"\.[ch](pp|xx)$", path)], [], name)

    def test_sdl2_is_not_loaded_at_the_start(self):
        self.assertNotIn("libSDL2", run("ldd", installed() / "bin/tilewalk"))


class ManPage(FolderTest):
    def setUp(self):
        super().setUp()
        self.tilewalk = installed() / "bin/tilewalk"
        self.page = run("man", "--warnings=w", "--manpath", installed() / "share/man", "tilewalk",
                        env={"PATH": os.environ["PATH"], "MANWIDTH": "200"})

    def test_it_has_every_flag_of_every_command(self):
        self.assertNotIn("warning:", self.page)
        commands = re.findall(r"^  (\w+)  ", run(self.tilewalk, "--help").partition("Subcommands:")[2], re.M)
        self.assertIn("play", commands)
        for command in commands:
            section = re.search(rf"^   {command}\n(.*?)^ {{0,3}}\w", self.page, re.M | re.S)[1]
            flags = set(re.findall(r"--[\w-]+", run(self.tilewalk, command, "--help"))) - {"--help"}
            self.assertEqual(set(re.findall(r"--[\w-]+", section)), flags, command)

    def test_its_examples_work_on_the_demo(self):
        run("cp", "-R", installed() / "share/tilewalk/demo", self.folder)
        examples = re.findall(r"^ +tilewalk (.*)", self.page.partition("\nEXAMPLES\n")[2], re.M)
        self.assertTrue(examples)
        for example in examples:
            run(self.tilewalk, *example.split(), cwd=self.folder / "demo")
