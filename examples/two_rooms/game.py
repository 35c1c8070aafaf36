"""The tutorial's game: the key from the cellar unlocks the door in the hall. Run it in this folder."""

import tilewalk

world = tilewalk.World("hall.tmx", factory={"key": lambda key: key.place(trigger=True),
                                            "door": lambda door: door.place(locked=True)})
player = tilewalk.Player(world, save_file="game.save")


@world.on("entered", "used")
def react(event: tilewalk.Event) -> None:
    hero, thing = player.hero, event.thing
    if event.actor != hero or thing is None:
        return
    if event.type == "entered" and thing.class_name == "key":
        hero.properties["has key"] = True
        thing.remove()
        player.say("You pick up a key.")
    elif thing.locked and hero.properties.get("has key"):
        thing.locked = False
        thing.state = "open"
        player.say("The key fits.")
    elif thing.locked:
        player.say("It is locked.")


player.run(title="Two rooms")
