"""Writes the demo's maps, tilesets and pictures."""

import argparse
from pathlib import Path

from .catalog import Catalog
from .cave import CaveKit, build_cave
from .hero import hero_tileset
from .house import Furnishings, build_house
from .island import build_island
from .things import things_tileset
from .villagers import villagers_tileset


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m demo.generator", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parents[1], help="default: demo")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    catalog, furnishings, cave_kit = Catalog(), Furnishings(), CaveKit()
    cast = (things_tileset(), villagers_tileset())
    for tileset in (catalog.ground, catalog.trees, furnishings.tileset, cave_kit.tileset, hero_tileset(), *cast):
        tileset.save(folder)
    maps = {"island": build_island(catalog, cast), "cave": build_cave(cave_kit, cast), **build_house(furnishings, cast)}
    for name, tile_map in maps.items():
        tile_map.save(folder / f"{name}.tmx")


if __name__ == "__main__":
    main()
