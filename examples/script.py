"""A key, a door and reflections for the demo island. Usage: python3 script.py [demo/island.tmx]"""

import math
import sys

import tilewalk

world = tilewalk.World(sys.argv[1] if len(sys.argv) > 1 else "demo/island.tmx",
                       factory={"key": lambda key: key.place(trigger=True)})
hero = world.spawn_hero()


@world.on("entered")
def pick_up(event: tilewalk.Event) -> None:
    if event.actor == hero and event.thing and event.thing.class_name == "key":
        print(f"You pick up the {event.thing.name}, and far away a door opens.")
        hero.properties[event.thing.name] = True
        event.thing.remove()
        if door := world.level.find_thing("Cottage door"):
            door.state = "opening"


def reflect(drawing: tilewalk.Drawing) -> None:
    # The land is drawn after the water, so it hides whatever does not fall on the water.
    for seen in drawing.sightings:
        if seen.actor:
            sway = math.sin(drawing.seconds * 4)
            drawing.figure(seen, offset=(sway, 12), upside_down=True, tint=(240, 245, 255, 150))


tilewalk.play(world, hooks={"Shallows": reflect})
