"""The contract of `check`, and the pictures that it shares with `path`."""

import os
import pty
import re
import subprocess

from harness import BIN, NO_DISPLAY, ROOT, CommandTest, cell_object, map_text, png_pixels, png_size

SPLIT = ["....#...",
         "....#...",
         "....#...",
         "....#..."]


def far_apart_chunks(objects):
    chunks = "".join(f'<chunk x="{x}" y="0" width="16" height="16">{",".join(["1"] * 256)}</chunk>'
                     for x in (0, 1_000_000))
    return f"""<map orientation="orthogonal" infinite="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="grass" tilewidth="16" tileheight="16"><tile id="0"/></tileset>
 <layer name="ground"><data encoding="csv">{chunks}</data></layer><objectgroup>{objects}</objectgroup></map>"""


class Check(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("a.tmx", map_text(SPLIT, cell_object("start", 0, 0) + cell_object("exit", 7, 1)))

    def on_a_terminal(self, **environment):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        subprocess.run([BIN / "tilewalk", "check", "."], cwd=self.folder, env=NO_DISPLAY | environment, stdout=theirs,
                       timeout=120)
        os.close(theirs)
        return os.read(ours, 4096).decode()

    def test_a_sound_game_is_status_0(self):
        self.assertRegex(self.tilewalk("check", ROOT / "demo").stdout, r"^No faults in \d+ maps\.\n$")

    def test_a_fault_as_text_and_as_json(self):
        lines = self.tilewalk("check", ".", status=1).stdout.splitlines()
        self.assertRegex(lines[0], r"^a\.tmx at 7,1: error: exit \(object 0\) cannot be reached.* \[unreachable\]$")
        self.assertEqual(lines[2], "1 error and 0 warnings in 1 map.")
        fault, = self.answer("check", "a.tmx", status=1)["faults"]
        self.assertEqual([fault[key] for key in ("file", "object", "cell", "kind", "severity")],
                         ["a.tmx", "exit (object 0)", [7, 1], "unreachable", "error"])
        self.assertEqual(lines[1], "  mend: " + fault["mend"])

    def test_warnings_fail_unless_they_are_allowed(self):
        self.tilewalk("check", ".", "--allow-warnings", status=1)
        self.write("a.tmx", map_text(SPLIT, cell_object("colision", 0, 0)))
        self.tilewalk("check", ".", status=1)
        self.assertIn("1 warning", self.tilewalk("check", ".", "--allow-warnings").stdout)

    def test_rules_from_a_flag_and_bad_usage(self):
        self.write("quiet.json", '{"check": {"ignore": ["unreachable"]}}')
        self.assertIn("(1 silenced)", self.tilewalk("check", ".", "--rules", "quiet.json").stdout)
        self.assertIn("no such file", self.refusal("check", "gone"))
        self.assertIn(".png", self.refusal("check", ".", "--picture", "a.tmx"))

    def test_colour_only_on_a_terminal_and_never_from_a_map(self):
        self.write("a.tmx", map_text(SPLIT, cell_object("warp", 0, 0, dest_map="&#27;[2J", dest_x=0, dest_y=0)))
        coloured = self.on_a_terminal(NO_COLOR="")
        self.assertIn("\x1b[1;31merror", coloured)
        self.assertNotIn("\x1b[2J", coloured)
        self.assertNotIn("\x1b", self.on_a_terminal(NO_COLOR="1"))

    def test_the_picture_tints_reachable_ground_and_marks_faults(self):
        self.tilewalk("check", "a.tmx", "--picture", "a.png", status=1)
        rows = png_pixels(self.folder / "a.png")
        self.assertEqual((len(rows[0]), len(rows)), (128, 64))
        reached, cut_off, marked = (rows[y][x][:3] for x, y in ((8, 60), (120, 60), (120, 24)))
        self.assertEqual(max(reached), reached[1])
        self.assertEqual(max(cut_off), cut_off[2])
        self.assertEqual(marked, (255, 50, 60))

    def test_a_map_whose_pictures_are_missing_is_still_drawn(self):
        self.write("a.tmx", map_text(SPLIT).replace('<tile id="0"/>', '<image source="gone.png"/>'))
        self.assertIn("without its tiles", self.tilewalk("check", ".", "--picture", "a.png", status=1).stderr)
        self.assertEqual(png_size(self.folder / "a.png"), (128, 64))

    def test_chunks_that_are_far_apart_are_drawn_side_by_side(self):
        self.write("a.tmx", far_apart_chunks(cell_object("warp", 5, 5, dest_map="a", dest_x=1_000_001, dest_y=1)
                                             + cell_object("exit", 1_000_009, 9) + cell_object("start", 1, 1)))
        self.tilewalk("check", "a.tmx", "--picture", "check.png")
        self.tilewalk("path", "a.tmx", "--from", "start", "--to", "exit", "--picture", "both.png")
        self.tilewalk("path", "a.tmx", "--from", "start", "--to", "2,2", "--picture", "one.png")
        self.assertEqual([png_size(self.folder / name) for name in ("check.png", "both.png", "one.png")],
                         [(544, 256), (544, 256), (256, 256)])

    def test_the_manual_lists_every_kind(self):
        source = (ROOT / "include/tilewalk/check/fault.hpp").read_text()
        kinds = re.findall(r"(\w+),", source.split("enum class FaultKind")[1].split("}")[0])
        self.assertGreater(len(kinds), 10)
        for kind in kinds:
            self.assertIn(f"| `{kind}` |", (ROOT / "docs/checking.md").read_text())
        self.write("quiet.json", '{"check": {"ignore": ["' + '", "'.join(kinds) + '"]}}')
        self.tilewalk("check", ".", "--rules", "quiet.json")

    def test_play_begins_with_the_overlays_that_are_named(self):
        for name, flags in (("plain.png", []), ("shown.png", ["--overlay", "shapes,frame-time"])):
            self.tilewalk("play", "a.tmx", "--headless", "--size", "480x200", "--screenshot", name, *flags)
        self.assertTrue((self.folder / "plain.png").read_bytes() != (self.folder / "shown.png").read_bytes())
        self.assertIn("grid, costs", self.tilewalk("play", "a.tmx", "--headless", "--overlay", "x", status=2).stderr)
