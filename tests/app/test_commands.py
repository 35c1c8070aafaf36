"""The command's contract: its output, its messages and its exit status."""

import json
import subprocess

from harness import BIN, ROOT, CommandTest, cell_object, map_text, png_size

ROOM = ["....#.",
        ".##.#.",
        "....#."]


class EveryCommand(CommandTest):
    def test_help_and_version(self):
        self.assertRegex(self.tilewalk("--version").stdout, r"^tilewalk \d+\.\d+\.\d+\n$")
        for command in ("play", "path", "render", "info"):
            self.assertIn(command, self.tilewalk("--help").stdout)
            self.assertIn("--json", self.tilewalk(command, "--help").stdout)
        self.assertIn("--help", self.refusal("fly"))
        self.assertIn("--directions", self.refusal("play", "--directions", "6"))

    def test_a_bad_file_gets_one_message_with_file_line_and_cause(self):
        self.write("bad.tmx", map_text(ROOM).replace('csv">0', 'csv">zero'))
        for command, *rest in (["play"], ["info"], ["render", "out.png"], ["path", "--from", "0,0", "--to", "1,0"]):
            self.assertIn("gone.tmx: no such file", self.refusal(command, "gone.tmx", *rest))
            self.assertIn("bad.tmx:4: ", self.refusal(command, "bad.tmx", *rest))

    def test_a_result_that_cannot_be_written_fails_and_a_message_does_not(self):
        play = [BIN / "tilewalk", "play", self.write("a.tmx", map_text(ROOM)), "--headless", "--json"]
        with open(self.folder / "a.tmx", "rb") as unwritable:
            lost = subprocess.run(play, cwd=self.folder, stdout=unwritable, stderr=subprocess.PIPE, text=True)
            silent = subprocess.run(play, cwd=self.folder, stdout=subprocess.PIPE, stderr=unwritable)
        self.assertEqual((lost.returncode, silent.returncode), (2, 0))
        self.assertIn("cannot write the output", lost.stderr)
        self.assertEqual(json.loads(silent.stdout), self.answer(*play[1:-1]))

    def test_a_forgotten_name_does_not_overwrite_the_map(self):
        self.write("a.tmx", map_text(ROOM))
        for *command, flag in (["play", "--screenshot"], ["join", ":no port", "--screenshot"],
                               ["replay", "r", "--screenshot"], ["check", ".", "--picture"],
                               ["path", "a.tmx", "--picture"]):
            self.assertIn("must end in .png", self.refusal(*command, flag, "a.tmx"))
        for flag in ("--save", "--record"):
            self.assertIn("not overwritten", self.refusal("play", "--headless", flag, "a.tmx"))
        self.assertEqual((self.folder / "a.tmx").read_text(), map_text(ROOM))

    def test_names_in_a_map_cannot_steer_the_terminal(self):
        self.write("a.tmx", map_text(ROOM, cell_object("&#27;[2Jexit", 1, 0)))
        self.assertIn(r"\x1b[2Jexit", self.refusal("path", "a.tmx", "--from", "0,0", "--to", "x[2Jexit"))


class Path(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("a.tmx", map_text(ROOM, cell_object("warp", 3, 2, dest_map="b", dest_x=0, dest_y=0)))
        self.write("b.tmx", map_text(["..", ".."], cell_object("exit", 1, 1)))

    def test_a_route_has_a_leg_for_each_map(self):
        self.assertEqual(self.answer("path", "a.tmx", "--from", "1,2", "--to", "b:1,0"), {
            "found": True, "cost": 3, "legs": [{"map": "a.tmx", "cells": [[1, 2], [2, 2], [3, 2]]},
                                               {"map": "b.tmx", "cells": [[0, 0], [1, 0]]}]})

    def test_directions(self):
        route = ("path", "a.tmx", "--from", "2,2", "--to", "b.tmx:exit")
        self.assertAlmostEqual(self.answer(*route)["cost"], 2.41421, places=4)
        self.assertEqual(self.answer(*route, "--directions", "4")["cost"], 3)

    def test_no_route_is_status_1_and_a_cell_outside_is_status_2(self):
        self.assertEqual(self.answer("path", "a.tmx", "--from", "0,0", "--to", "5,0", status=1),
                         {"found": False, "cost": None, "legs": []})
        into_a_wall = self.tilewalk("path", "a.tmx", "--from", "0,0", "--to", "4,0", status=1)
        self.assertIn("collision layer", into_a_wall.stderr)
        self.assertIn("outside the map", self.refusal("path", "a.tmx", "--from", "0,0", "--to", "-1,0"))

    def test_a_picture_shows_each_map_crossed(self):
        self.tilewalk("path", "a.tmx", "--from", "0,0", "--to", "b:1,1", "--picture", "route.png")
        self.assertEqual(png_size(self.folder / "route.png"), (6 * 16 + 32 + 2 * 16, 48))

    def test_a_round_cost_is_written_in_full(self):
        self.write("g.map", f"type octile\nheight 1\nwidth 100001\nmap\n{'.' * 100001}\n")
        said = self.tilewalk("path", "g.map", "--from", "0,0", "--to", "100000,0").stdout
        self.assertEqual(said.splitlines()[0], "cost 100000, 100000 steps")

    def test_a_moving_ai_map_and_its_scenario(self):
        self.write("g.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n")
        self.write("g.scen", "version 1\n0 g.map 3 2 0 0 2 0 4\nset 1 1 blocked\n0 g.map 3 2 0 0 2 0 -1\n")
        self.assertEqual(self.answer("path", "g.map", "--from", "0,0", "--to", "2,0")["cost"], 4)
        run = self.answer("path", "g.map", "--scenario", "g.scen", "--cells")
        self.assertEqual(run["costs"], [4, None])
        self.assertEqual(run["routes"][0], [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]])
        self.assertLessEqual({"mean_us", "max_us", "prepare_ms", "memory_bytes"}, run.keys())


class Info(CommandTest):
    def test_counts_and_the_reason_for_a_cell(self):
        self.write("a.tmx", map_text(ROOM, cell_object("exit", 0, 0)))
        self.assertEqual(self.answer("info", "a.tmx")["counts"], {"tile_layers": 1, "objects": 1, "nonempty_cells": 5})
        reasons = self.tilewalk("info", "a.tmx", "--cell", "1,1").stdout
        self.assertIn('solid by a collision layer, tile 0 of "wall"', reasons)
        self.assertEqual(self.answer("info", "a.tmx", "--cell", "0,0")["cell"]["cost"], 1)


class Render(CommandTest):
    def render(self, *flags):
        size = self.answer("render", ROOT / "demo/house.tmx", "out.png", *flags)
        self.assertEqual(png_size(self.folder / "out.png"), (size["width"], size["height"]))
        return (self.folder / "out.png").read_bytes()

    def test_sizes(self):
        for flags, width in (([], 256), (["--scale", "2"], 512), (["-t", "8", "-s", "9"], 128), (["--size", "64"], 64)):
            self.render(*flags)
            self.assertEqual(png_size(self.folder / "out.png")[0], width)

    def test_filters(self):
        without_objects = self.render("--hide-object-layers")
        self.assertEqual(self.render("--hide-layer", "OBJECTS"), without_objects)
        self.assertNotEqual(self.render(), without_objects)
        self.assertNotEqual(self.render("--shapes"), self.render())
        self.assertEqual(self.render("--show-layer", "Objects"), self.render("--hide-tile-layers"))

    def test_a_tile_object_of_size_0_is_left_out_where_tiled_leaves_it_out(self):
        def picture(*objects, **tileset):
            self.write("a.tmj", json.dumps({"width": 2, "height": 2, "tilewidth": 16, "tileheight": 16,
                                            "orientation": "orthogonal", "tilesets": [{"firstgid": 1, **tileset}],
                                            "layers": [{"type": "objectgroup", "objects": objects}]}))
            self.tilewalk("render", "a.tmj", "out.png")
            return (self.folder / "out.png").read_bytes()

        sizeless = {"gid": 1, "x": 0, "y": 32, "width": 0, "height": 0}
        embedded = {"image": str(ROOT / "demo/hero.png"), "tilewidth": 24, "tileheight": 32}
        sized = picture(sizeless | {"width": 24, "height": 32}, **embedded)
        self.assertEqual(picture(sizeless, source=str(ROOT / "demo/hero.tsx")), picture(
            sizeless | {"width": 24, "height": 32}, source=str(ROOT / "demo/hero.tsx")))
        self.assertEqual(picture(sizeless, **embedded), picture(**embedded))
        self.assertNotEqual(sized, picture(**embedded))

    def test_frames_advance_the_animations(self):
        self.tilewalk("render", ROOT / "demo/island.tmx", "f.png", "--frames", "2", "--frame-duration", "500")
        self.tilewalk("render", ROOT / "demo/island.tmx", "later.png", "--advance-animations", "500")
        first, second, later = ((self.folder / name).read_bytes() for name in ("f0.png", "f1.png", "later.png"))
        self.assertNotEqual(first, second)
        self.assertEqual(second, later)


class Play(CommandTest):
    def test_with_no_display_the_demo_walks_to_the_exit_and_leaves_a_picture(self):
        self.write("tilewalk-walk.png", "mine")
        done = self.tilewalk("play")
        self.assertIn("there is no display", done.stderr)
        self.assertIn(str(self.folder / "tilewalk-walk-2.png"), done.stderr)
        self.assertIn("at 51,10", done.stdout)
        self.assertEqual(png_size(self.folder / "tilewalk-walk-2.png"), (56 * 32, 40 * 32))
        self.assertEqual((self.folder / "tilewalk-walk.png").read_text(), "mine")

    def test_that_picture_leaves_out_far_parts_of_an_infinite_map(self):
        chunks = [{"x": x, "y": 0, "width": 16, "height": 16, "data": [1] * 256} for x in (0, 1_000_000)]
        self.write("far.tmj", json.dumps({"infinite": True, "tilewidth": 16, "tileheight": 16,
                                          "tilesets": [{"firstgid": 1, "source": str(ROOT / "demo/hero.tsx")}],
                                          "layers": [{"type": "tilelayer", "chunks": chunks}]}))
        self.tilewalk("play", "far.tmj")
        self.assertEqual(png_size(self.folder / "tilewalk-walk.png"), (768, 768))

    def test_the_demo_has_a_key_in_a_cave_and_an_upstairs(self):
        self.assertIn("You pick up the brass key", self.tilewalk("play", "--headless", "--walk-to", "cave:20,5").stderr)
        end = self.answer("play", "--headless", "--from", "house:7,10", "--walk-to", "upstairs:6,5")
        self.assertEqual((end["map"], end["cell"]), ("built-in/upstairs.tmx", [6, 5]))

    def test_headless_runs_repeat_exactly(self):
        run = ("play", "--headless", "--crowd", "20", "--walk-to", "exit", "--ticks", "90")
        first = self.answer(*run)
        self.assertEqual(first["ticks"], 90)
        self.assertEqual(first, self.answer(*run))
        self.assertNotEqual(first["state_hash"], self.answer(*run[:2], *run[4:])["state_hash"])

    def test_it_says_which_rules_matched_and_when_nothing_is_solid(self):
        self.write("open.tmx", map_text(["..."]))
        self.write("room.tmx", map_text(ROOM, cell_object("start", 0, 2)))
        self.assertIn("nothing is solid", self.tilewalk("play", "open.tmx", "--headless").stderr)
        done = self.tilewalk("play", "room.tmx", "--headless", "--walk-to", "5,0", status=1)
        self.assertIn("solid: 5 cells by a collision layer", done.stderr)
        self.assertIn("at 3,0", done.stdout)

    def test_quiet_leaves_only_what_needs_mending(self):
        self.write("open.tmx", map_text(["..."], cell_object("start", 0, 0)))
        told = self.tilewalk("play", "open.tmx", "--headless", "--quiet", "--walk-to", "2,0").stderr
        self.assertRegex(told, r"\Atilewalk: nothing is solid.*\n\Z")

    def test_it_says_which_names_match_nothing_unless_they_are_silenced(self):
        self.write("room.tmx", map_text(ROOM, cell_object("colision", 0, 2)))
        self.write("tilewalk.json", '{"solid": {"layers": ["walls", "objects"]}}')
        told = self.tilewalk("play", "room.tmx", "--headless").stderr
        self.assertIn('tilewalk.json:1: "walls" matches no layer on this map', told)
        self.assertIn('did you mean "collision"?', told)
        self.assertNotIn('"objects" matches', told)
        self.write("tilewalk.json", '{"solid": {"layers": ["walls"]}, "check": {"ignore": ["unused_rule"]}}')
        self.assertNotIn("walls", self.tilewalk("play", "room.tmx", "--headless").stderr)

    def test_rules_beside_the_map_and_a_hero_of_ones_own(self):
        self.write("room.tmx", map_text(ROOM))
        self.write("tilewalk.json", '{"solid": {"layers": false}}')
        self.tilewalk("play", "room.tmx", "--headless", "--from", "0,0", "--walk-to", "5,0", "--size", "200x100",
                      "--hero", ROOT / "demo/villagers.tsx", "--screenshot", "shot.png")
        self.assertEqual(png_size(self.folder / "shot.png"), (200, 100))
        self.assertIn("stand_south", self.refusal("play", "room.tmx", "--hero", ROOT / "demo/trees.tsx"))
        self.write("tilewalk.json", '{"soild": {}}')
        self.assertIn('tilewalk.json:1: soild: unknown key; did you mean "solid"?', self.refusal("play", "room.tmx"))
