"""Writes the demo's map, tilesets and pictures."""

import argparse
from pathlib import Path

from .catalog import Catalog
from .hero import hero_tileset
from .island import build_island


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m demo.generator", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parents[1], help="default: demo")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    catalog = Catalog()
    for tileset in (catalog.ground, catalog.trees, hero_tileset()):
        tileset.save(folder)
    build_island(catalog).save(folder / "island.tmx")


if __name__ == "__main__":
    main()
