"""Drives the real window, under Xvfb, with xdotool."""

import os
import shutil
import subprocess
import time

from harness import BIN, NO_DISPLAY, PATIENCE, ROOT, CommandTest, Running, cell_object, map_text, png_pixels, wait_until


class Window(CommandTest):
    def setUp(self):
        super().setUp()
        # Without -noreset it turns programs away for a moment whenever the last one has left. -r stops keys repeating.
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-r",
                                   "-screen", "0", "1280x720x24", "-fbdir", self.folder],
                                  text=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(server.__exit__, None, None, None)
        self.addCleanup(server.terminate)
        # X11's and D-Bus's libraries keep memory until the process ends; the tests in C++ look for leaks of ours.
        self.env = NO_DISPLAY | {"DISPLAY": ":" + server.stdout.readline().strip(), "SDL_RENDER_DRIVER": "software",
                                 "SDL_FRAMEBUFFER_ACCELERATION": "0",
                                 "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"}

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=True, text=True,
                              stdout=subprocess.PIPE, timeout=PATIENCE).stdout

    def open(self, title, *command, folder=None):
        self.game = Running(self, *command, folder=folder, env=self.env)
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", title).split()[0]
        self.xdotool("windowfocus", "--sync", self.window)

    def click(self, button, x, y):
        self.xdotool("mousemove", "--window", self.window, x, y, "click", button)

    def settle(self):
        """Waits until a frame has been drawn since the input so far: each of these presses is answered in a frame."""
        for answer in ("whole pixels", "smoothly"):
            self.xdotool("key", "s")
            self.game.expect(answer)

    def test_clicks_keys_zoom_and_the_exit(self):
        rows = [["."] * 60 for _ in range(60)]
        rows[28][36] = "#"
        self.write("field.tmx", map_text(rows, cell_object("start", 30, 30) + cell_object("exit", 35, 26) +
                                         cell_object("well", 29, 29) + cell_object("warp", 35, 28, dest_map="gone",
                                                                                   dest_x=0, dest_y=0)))
        self.open("Tilewalk", BIN / "tilewalk", "play", "field.tmx", "--size", "640x480", "--zoom", "2", "--json")
        self.settle()

        # The hero is in the middle of the window, and a cell is 32 pixels wide.
        self.click(1, 320 - 32, 240 - 32)
        self.game.expect("well")
        self.click(3, 320 + 2 * 32, 240 - 32)
        self.game.expect("arrived at 32,29")

        self.xdotool("windowsize", "--sync", self.window, 800, 600, "click", 4)
        self.settle()
        self.click(1, 400 + 48, 300 - 48)
        self.game.expect("arrived at 33,28")

        self.xdotool("keydown", "Shift_L", "keydown", "Right")
        self.game.expect("leads nowhere")
        self.xdotool("keyup", "Right", "keyup", "Shift_L")
        self.settle()

        self.xdotool("keydown", "Up")
        self.game.expect("Leave?")
        self.xdotool("keyup", "Up", "key", "n")
        self.game.expect("arrived at 35,27")
        self.xdotool("key", "q")
        self.assertEqual(self.game.outcome()["feet"], [35.5 * 16, 27.5 * 16])

    def test_a_key_shows_what_is_solid(self):
        self.write("hall.tmx", map_text([".#."], cell_object("start", 0, 0)))
        self.open("Tilewalk", BIN / "tilewalk", "play", "hall.tmx", "--size", "160x120", "--zoom", "2", "--json",
                  "--screenshot", "last.png")
        self.xdotool("mousemove", "--window", self.window, 5, 115, "key", "F4", "key", "q")
        self.game.outcome()
        red, green, blue, _ = png_pixels(self.folder / "last.png")[60][80]
        self.assertGreater(red, 2 * max(green, blue))

    def test_a_wall_that_is_saved_while_playing_stops_the_hero(self):
        start = cell_object("start", 2, 1)
        self.write("hall.tmx", map_text(["." * 12] * 3, start))
        self.open("Tilewalk", BIN / "tilewalk", "play", "hall.tmx", "--from", "3,1", "--size", "640x480", "--json")
        self.settle()
        walled = map_text(["....#......."] * 3, start)
        self.write("hall.tmx", walled[:200])
        self.game.expect("Not reloaded: hall.tmx:")
        self.settle()
        self.write("hall.tmx", walled)
        self.game.expect("Reloaded.")
        self.xdotool("keydown", "Right")
        time.sleep(1)
        self.settle()
        self.xdotool("keyup", "Right", "key", "q")
        self.assertEqual(self.game.outcome()["feet"], [4 * 16 - 6, 1.5 * 16])

    def test_keys_save_and_load_and_the_whole_game_replays(self):
        self.write("field.tmx", map_text(["." * 60] * 60, cell_object("start", 30, 30)))
        self.open("Tilewalk", BIN / "tilewalk", "play", "field.tmx", "--size", "640x480", "--zoom", "2", "--json",
                  "--crowd", "3", "--record", "game.replay")
        self.settle()
        self.xdotool("key", "F9")
        self.game.expect("Not loaded: field.save")
        self.xdotool("key", "F5")
        self.game.expect("Saved in field.save")
        self.click(3, 320 + 2 * 32, 240)
        self.game.expect("arrived at 32,30")
        self.xdotool("key", "F9")
        self.game.expect("Loaded field.save")
        self.settle()
        self.click(3, 320, 240 + 32)
        self.game.expect("arrived at 30,31")
        self.xdotool("key", "q")
        played = self.game.outcome()

        # This window closes by itself, perhaps before it could be looked for.
        watch = ["replay", "game.replay", "--watch"]
        self.assertIn("no display", self.tilewalk(*watch, status=2).stderr)
        began = time.monotonic()
        watched = Running(self, BIN / "tilewalk", *watch, "--json", env=self.env).outcome()
        self.assertEqual(watched, played | {"diverged_at": None})
        self.assertGreater(time.monotonic() - began, played["ticks"] / 60)

    def screen(self):
        """The green of every 97th pixel. They are the last part of Xvfb's file."""
        return (self.folder / "Xvfb_screen0").read_bytes()[1 - 1280 * 720 * 4::97 * 4]

    def test_the_tutorials_game_is_won_with_the_key(self):
        copy = shutil.copytree(ROOT / "examples/two_rooms", self.folder / "game")
        self.open("Two rooms", BIN / "two_rooms", folder=copy)

        def go(x, y):
            """Both rooms are 12x9 cells of 48 pixels, in the middle of the window."""
            self.click(3, 640 + (x - 6) * 48 + 24, 360 + (y - 4) * 48)

        def take_stairs(x, y):
            """The rooms differ at 3,1, where nobody walks and only the cellar has a wall."""
            def shade():
                offset = ((360 - 3 * 48 - 720) * 1280 + 640 - 3 * 48 + 24) * 4
                return (self.folder / "Xvfb_screen0").read_bytes()[offset:offset + 3]
            before = shade()
            go(x, y)
            wait_until(lambda: shade() != before)

        self.xdotool("windowmove", self.window, 0, 0)
        self.settle()
        go(5, 2)
        self.game.expect("It is locked.")
        take_stairs(10, 7)
        go(9, 6)
        self.game.expect("You pick up a key.")
        self.xdotool("key", "F5", "key", "F9")
        self.game.expect("Loaded")
        take_stairs(1, 1)
        go(5, 2)
        self.game.expect("The key fits.")
        go(10, 1)
        self.game.expect("Leave?")
        self.xdotool("key", "y")
        self.assertEqual(self.game.process.wait(PATIENCE), 0)

    def test_the_example_games_show_the_island_and_walk(self):
        self.open("Tilewalk", BIN / "tilewalk", "play", "--size", "1280x720", "--zoom", "3")
        self.settle()
        expected = self.screen()
        self.assertGreater(len(set(expected)), 20)
        self.xdotool("key", "q")
        self.game.process.wait(PATIENCE)

        def share_that_differs():
            return sum(abs(a - b) > 4 for a, b in zip(self.screen(), expected)) / len(expected)

        for game in os.environ["TILEWALK_GAMES"].split():
            with self.subTest(game):
                self.open("My game", BIN / game, folder=ROOT)
                self.xdotool("windowmove", self.window, 0, 0)
                # The water, the people, messages and a minimap differ.
                wait_until(lambda: share_that_differs() <= 0.15)
                self.click(1, 640 - 96, 360 - 48)
                self.game.expect("arrived")
                self.game.process.terminate()
                self.game.process.wait(PATIENCE)
