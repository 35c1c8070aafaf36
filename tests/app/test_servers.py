"""Real servers and clients, on loopback."""

import resource
import signal
import subprocess

from harness import BIN, PATIENCE, ROOT, CommandTest, Running, cell_object, map_text, wait_until
from relay import Relay

FOREVER = ["--ticks", 60 * 3600]
# No stall of a busy machine may pass for the silence of the other end.
PATIENT = ["--timeout", 3600]

DOOR_TILES = """<tileset firstgid="2" name="door" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="missing.png" width="32" height="16"/>
 <tile id="0" type="door"><properties><property name="state" value="closed"/><property name="on_use" value="open"/>
  <property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1" type="door"><properties><property name="state" value="open"/><property name="on_use" value="closed"/>
  </properties></tile>
</tileset>"""
ROOMS = ["....#....",
         ".........",
         "....#...."]


def house(rows):
    objects = (cell_object("start", 1, 1) + cell_object("warp", 8, 0, dest_map="cellar", dest_x=1, dest_y=1) +
               '<object id="9" name="gate" gid="2" x="64" y="32" width="16" height="16"/>')
    return map_text(rows, objects).replace("<layer", DOOR_TILES + "<layer")


def places(outcome):
    return {actor["name"]: actor["cell"] for actor in outcome["actors"]}


class Servers(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("house.tmx", house(ROOMS))
        self.write("cellar.tmx", map_text(["...."] * 3))

    def serve(self, *arguments):
        server = Running(self, BIN / "tilewalk", "serve", *arguments, "--listen", ":0", *PATIENT, "--json")
        self.address = server.expect("listening on 127.0.0.1:").split()[-1]
        return server

    def joining(self, name, *arguments):
        return ["join", self.address, "--headless", "--name", name, "--key-file", f"{name}.key", *PATIENT, *arguments]

    def visit(self, name, *arguments, status=0):
        return self.answer(*self.joining(name, *arguments), status=status)

    def stay(self, name, *arguments):
        return Running(self, BIN / "tilewalk", *self.joining(name, *arguments), *FOREVER, "--json")

    def test_two_clients_and_a_door(self):
        server = self.serve("house.tmx")
        self.assertEqual(self.visit("bob", "--walk-to", "6,2", status=1)["cell"], [3, 2])
        ann = self.stay("ann", "--use", "gate")
        ann.expect("joined")
        wait_until(lambda: self.visit("bob")["things"][0]["state"] == "open")
        self.assertEqual(places(self.visit("bob", "--walk-to", "6,2")), {"ann": [3, 1], "bob": [6, 2]})
        ann.expect("bob has joined.")

        below = self.visit("bob", "--walk-to", "cellar:2,2")
        self.assertEqual((below["map"], places(below)), (str(self.folder / "cellar.tmx"), {"bob": [2, 2]}))
        self.assertEqual(server.finish()["things"][0]["state"], "open")
        ann.expect("the server has stopped")
        self.assertEqual(ann.process.wait(PATIENCE), 2)

    def test_a_client_is_killed_and_rejoins(self):
        server = self.serve("house.tmx")
        self.visit("ann", "--walk-to", "3,0")
        ann = self.stay("ann")
        ann.expect("joined")
        ann.kill()
        self.assertEqual(places(self.visit("ann")), {"ann": [3, 0]})
        server.expect("ann left: the same player has joined again")
        self.write("ann.key", "")
        self.assertIn("another key", self.tilewalk(*self.joining("ann"), status=2).stderr)

    def test_sigterm_saves_and_a_restart_resumes(self):
        server = self.serve("house.tmx")
        self.visit("ann", "--use", "gate")
        self.visit("ann", "--walk-to", "7,2")
        self.stay("ann").expect("joined")
        stopped = server.finish()
        self.assertEqual(stopped["save"], "house-server.save")

        server = self.serve("house.tmx")
        again = self.visit("ann")
        self.assertEqual((places(again), again["things"][0]["state"]), (places(stopped), "open"))
        self.assertEqual(again["cell"], [7, 2])
        self.assertGreater(server.finish()["ticks"], stopped["ticks"])

    def test_the_server_is_killed_in_mid_save(self):
        server = self.serve("house.tmx")
        self.visit("ann", "--use", "gate")
        server.finish()

        server = self.serve("house.tmx", "--save-every", 0)
        # The system kills a process as it writes past this limit.
        half = (self.folder / "house-server.save").stat().st_size // 2
        resource.prlimit(server.process.pid, resource.RLIMIT_CORE, (0, 0))
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (half, half))
        self.assertEqual(server.process.wait(PATIENCE), -signal.SIGXFSZ)
        self.assertEqual([draft.stat().st_size for draft in self.folder.glob(".tilewalk-*.part")], [half])

        self.serve("house.tmx")
        again = self.visit("ann")
        self.assertEqual((again["cell"], again["things"][0]["state"]), ([3, 1], "open"))

    def test_all_agree_after_loss_and_delay(self):
        self.write("house.tmx", house(ROOMS + ["....#...."] * 12))
        server = self.serve("house.tmx", "--no-save")
        relay = Relay(int(self.address.split(":")[1]), loss=0.1, delay=0.1)
        self.addCleanup(relay.close)
        self.address = f":{relay.port}"
        self.visit("ann", "--use", "gate")
        goals = {"ann": [8, 14], "bob": [6, 9], "cat": [0, 13]}
        clients = [self.stay(name, "--walk-to", f"{x},{y}") for name, (x, y) in goals.items()]
        for client in clients:
            client.expect("arrived")
        wait_until(lambda: relay.is_quiet(len(clients)))
        # With the line cut, nobody sees the others leave.
        relay.close()
        self.assertGreater(relay.lost, 10)

        def shared(outcome):
            return {actor["name"]: actor["feet"] for actor in outcome["actors"]}, outcome["things"][0]["state"]

        truth = server.finish()
        self.assertEqual(places(truth), goals)
        for client in clients:
            self.assertEqual(shared(client.finish()), shared(truth))

    def test_refusals(self):
        self.assertIn("cannot write", self.refusal("serve", "house.tmx", "--listen", ":0", "--save", "no/such"))
        self.write("broken.save", "not a save")
        self.assertIn("not a Tilewalk save",
                      self.refusal("serve", "house.tmx", "--listen", ":0", "--save", "broken.save"))
        self.assertEqual((self.folder / "broken.save").read_text(), "not a save")

        self.serve("house.tmx", "--token", "sesame", "--no-save")
        # The port is taken, so this cannot open it to other machines even if the check is gone.
        everywhere = self.address.replace("127.0.0.1", "0.0.0.0")
        self.assertIn("needs a join token", self.refusal("serve", "house.tmx", "--listen", everywhere))
        self.assertIn("token", self.refusal("join", self.address, "--headless", *PATIENT))
        self.assertIn("--headless", self.tilewalk("join", self.address, status=2).stderr)
        (self.folder / "mine").mkdir()
        self.write("mine/house.tmx", house(["....#....", ".........", "........."]))
        with_token = ["--headless", "--token", "sesame", *PATIENT]
        self.assertIn("differs from the server's", self.refusal("join", self.address, "mine/house.tmx", *with_token))
        self.write("mine/house.tmx", house(ROOMS).replace("\n", "\r\n"))
        self.assertEqual(self.answer("join", self.address, "mine/house.tmx", *with_token)["cell"], [1, 1])

    def test_a_client_gives_up_on_a_server_that_never_answers(self):
        with Relay.new_socket() as deaf:
            address = f"127.0.0.1:{deaf.getsockname()[1]}"
            self.assertIn("no server answers", self.refusal("join", address, "--headless", "--timeout", 2))
            self.assertIn("--timeout", self.refusal("join", address, "--headless", "--timeout", 1))

    def test_the_demo_is_played_on_the_server(self):
        self.serve("--no-save")
        self.stay("ann", "--walk-to", "cave:key").expect("You pick up the brass key.")

    def test_the_example_needs_no_graphics(self):
        libraries = subprocess.check_output(["ldd", BIN / "server"], text=True)
        self.assertIn("libenet", libraries)
        self.assertNotRegex(libraries, "SDL|X11|libGL|pixman|freetype|fontconfig")
        example = Running(self, BIN / "server", "demo/island.tmx", ":0", folder=ROOT)
        self.address = example.expect("listening").split()[-1]
        self.stay("ann").expect("ann: Hello!")
