"""Lays the catalog's tiles out as the geography says."""

from collections.abc import Sequence

from .catalog import Catalog
from .geography import BUTTERFLIES, CHART, DETAILS, OBJECTS, PATHS, PROPS, SIZE, STAMPS, THICKETS
from .noise import chance, swell
from .regions import cells_within, charted, corners_of, grown, inland, points, smoothed
from .tilemap import TileMap, pick
from .tileset import Cell, Tileset
from .water import SEA

LAYERS = ("Sea", "Shelf", "Reef", "Shallows", "Sand", "Grass", "Light grass", "Dark grass", "Rock", "Plateau",
          "Path", "Tall grass", "Works", "Details", "Fringe", "Above")
OUTCROPS = {(x, y + drop) for x, y in charted(CHART, "H") for drop in (0, 1)}
FLOWERS = ("white flowers", "pink flowers", "yellow flowers", "white flowers", "red flowers")


def _terrains() -> dict[str, set[Cell]]:
    """The grid points that each terrain covers."""
    shallows = smoothed(grown(charted(CHART, ".g~") | OUTCROPS, 1.7, 0.7))
    reef = smoothed(grown(shallows, 1.5, 0.5))
    lawn = inland(charted(CHART, "gH"), 1)
    woods = corners_of({cell for name, cells in PROPS.items() if "oak" in name for cell in points(cells)})
    dark = smoothed(grown(woods, 1.1, 0.8)) & lawn
    return {
        "Shelf": smoothed(grown(reef, 1.6, 0.6)),
        "Reef": reef,
        "Shallows": shallows - inland(charted(CHART, "~"), 1),
        "Sand": charted(CHART, ".g") | OUTCROPS,
        "Grass": charted(CHART, "gH"),
        "Light grass": smoothed({(x, y) for x, y in lawn if swell(x / 4, y / 3, 2) > 0.05}) & lawn - dark,
        "Dark grass": dark,
        "Rock": OUTCROPS,
        "Plateau": charted(CHART, "H"),
        "Path": corners_of(PATHS),
        "Tall grass": grown(THICKETS, 1) - corners_of(PATHS),
    }


def _ground_cover(cell: Cell, grassy: bool) -> str | None:
    """What grows on a free cell. Flowers come in drifts."""
    x, y = cell
    luck = chance(x, y, 11)
    if not grassy:
        return "shells" if luck < 0.12 else None
    drift = swell(x / 2.5, y / 2.5, 21)
    if drift < 0 and luck < 0.6:
        return FLOWERS[int(chance(x // 4, y // 4, 3) * len(FLOWERS))]
    return "litter" if luck > 0.93 else None


def _scatter(island: TileMap, catalog: Catalog) -> None:
    taken = set[Cell]().union(*(island.layers[name] for name in ("Path", "Tall grass", "Works", "Details", "Fringe")))
    grass = cells_within(charted(CHART, "g") - OUTCROPS) | cells_within(charted(CHART, "H"))
    for cell in (grass | cells_within(charted(CHART, ".") - OUTCROPS)) - taken:
        if name := _ground_cover(cell, cell in grass):
            island.layers["Details"][cell] = pick(catalog.tiles[name], cell)
    for cell in island.layers["Reef"].keys() - island.layers["Sand"].keys() - taken:
        luck = chance(*cell, 12)
        if luck < 0.07:
            island.layers["Details"][cell] = pick(catalog.tiles["fish" if luck < 0.025 else "coral"], cell)


def build_island(catalog: Catalog, cast: Sequence[Tileset]) -> TileMap:
    island = TileMap(SIZE, SEA, (catalog.ground, catalog.trees, *cast), LAYERS)
    island.layers["Sea"] = {cell: pick(catalog.tiles["sea"], cell) for cell in island.cells()}
    for name, region in _terrains().items():
        island.paint(name, catalog.terrains[name], region)
    island.arrange(catalog.stamps, STAMPS)
    for layer, tiles in (("Details", DETAILS), ("Fringe", PROPS)):
        for name, cells in tiles.items():
            island.layers[layer].update({cell: pick(catalog.tiles[name], cell) for cell in points(cells)})
    _scatter(island, catalog)
    island.layers["Above"].update(dict.fromkeys(points(BUTTERFLIES), catalog.tiles["butterfly"][0]))
    island.objects += OBJECTS
    return island
