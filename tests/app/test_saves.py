"""Saves and replays through the command."""

import resource
import signal
import subprocess

from harness import BIN, NO_DISPLAY, CommandTest, cell_object, map_text

ROWS = ["........", "..####..", "........"]
START = cell_object("start", 0, 0)


class Saves(CommandTest):
    def setUp(self):
        super().setUp()
        (self.folder / "game").mkdir()
        warp = cell_object("warp", 7, 2, dest_map="shed", dest_x=1, dest_y=1)
        self.write("game/yard.tmx", map_text(ROWS, START + warp))
        self.write("game/shed.tmx", map_text(["...."] * 4))
        self.walk = ("play", "game/yard.tmx", "--headless", "--walk-to", "shed:3,3", "--crowd", 3)

    def test_carrying_on_from_a_save_equals_never_having_stopped(self):
        for walk in (self.walk, ("play", "--headless", "--walk-to", "exit", "--crowd", 30)):
            whole = self.answer(*walk, "--ticks", 150)
            self.answer(*walk, "--ticks", 60, "--save", "half.save")
            self.assertEqual(self.answer("play", "--headless", "--load", "half.save", "--ticks", 90), whole)

    def test_a_save_follows_its_game_or_says_that_it_has_lost_it(self):
        self.answer(*self.walk, "--ticks", 9, "--save", "game/inside.save")
        self.answer(*self.walk, "--ticks", 9, "--save", "outside.save")
        (self.folder / "game").rename(self.folder / "moved")
        self.assertEqual(self.answer("play", "--headless", "--load", "moved/inside.save")["map"], "moved/shed.tmx")
        self.assertIn("give the MAP too", self.refusal("play", "--headless", "--load", "outside.save"))
        self.assertEqual(self.answer("play", "moved/yard.tmx", "--headless", "--load", "outside.save")["cell"], [3, 3])

    def test_loading_after_an_edit_reports_what_moved(self):
        self.answer("play", "game/yard.tmx", "--headless", "--from", "3,0", "--save", "a.save")
        self.write("game/yard.tmx", map_text(["...#...."] + ROWS[1:], START))
        said = self.tilewalk("play", "--headless", "--load", "a.save").stderr
        self.assertIn("yard.tmx has changed since the save", said)
        self.assertIn('actor "hero" was inside something solid', said)

    def test_a_full_disk_leaves_the_previous_save(self):
        self.answer(*self.walk, "--ticks", 5, "--save", "a.save")
        before = (self.folder / "a.save").read_bytes()

        def fill_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        done = subprocess.run([BIN / "tilewalk", *map(str, self.walk), "--save", "a.save"], cwd=self.folder,
                              env=NO_DISPLAY, capture_output=True, text=True, preexec_fn=fill_disk, timeout=120)
        self.assertEqual(done.returncode, 2)
        self.assertIn("a.save: cannot write the file", done.stderr)
        self.assertEqual((self.folder / "a.save").read_bytes(), before)
        self.assertEqual(sorted(file.name for file in self.folder.iterdir()), ["a.save", "game"])

    def test_bad_files_are_refused_with_the_cause(self):
        self.answer(*self.walk, "--save", "a.save", "--record", "a.replay")
        (self.folder / "short.save").write_bytes((self.folder / "a.save").read_bytes()[:-1])
        self.assertIn("short.save: this save is cut short", self.refusal("play", "--load", "short.save"))
        self.assertIn("this is a replay, not a save", self.refusal("play", "--load", "a.replay"))
        self.assertIn("this is a save, not a replay", self.refusal("replay", "a.save"))
        self.assertIn("cannot write", self.refusal(*self.walk, "--record", "missing/a.replay"))

    def test_a_replay_ends_as_the_walk_did_with_or_without_a_view(self):
        for walk in (self.walk, ("play", "--headless", "--walk-to", "exit", "--crowd", 5)):
            walked = self.answer(*walk, "--record", "walk.replay", "--screenshot", "end.png")
            self.assertEqual(self.answer("replay", "walk.replay"), walked | {"diverged_at": None})

    def test_a_replay_says_which_map_has_changed_and_when(self):
        self.answer(*self.walk, "--record", "walk.replay")
        self.write("game/shed.tmx", map_text(["...."] * 2 + ["..#.", "...."]))
        done = self.tilewalk("replay", "walk.replay", status=1)
        self.assertRegex(done.stderr, r"diverges at tick 0: game/shed.tmx: this map has changed")
