import gc
import io
import json
import pickle
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import tilewalk


def write_map(folder, **fields):
    file = folder / "map.tmj"
    file.write_text(json.dumps({"type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16,
                                "tileheight": 16, "layers": [], **fields}))
    return file


def test_a_map_describes_itself(island):
    map = tilewalk.Map(island)
    assert (map.file, map.size, map.tile_size, map.warnings) == (island, (56, 40), (16, 16), [])
    assert repr(map) == f"<Map 'island.tmx': orthogonal, 56x40, {len(map.layers)} layers>"
    assert (map.layer("Sea").kind, map.layer("Objects").kind) == ("tiles", "objects")
    door = map.find_object("Cottage door")
    assert (door.class_name, door.shape, door.size) == ("door", "tile", (16, 32))
    assert map.find_object(door.id) == door and map.find_object("nothing") is None
    assert map.tile(door.gid).properties["state"] == "closed"
    assert map.cell_at(map.centre((3, 4))) == (3, 4)
    for missing in (lambda: map.layer("sea"), lambda: map.tile(0), lambda: map.tile_picture(10**8)):
        with pytest.raises(KeyError):
            missing()


def test_properties_have_their_types(tmp_path):
    given = [("int", 3), ("float", 0.5), ("bool", True), ("string", "é"), ("color", "#80ff0000"), ("file", "a.png"),
             ("object", 7), ("class", {"inner": 1})]
    file = write_map(tmp_path, properties=[{"name": kind, "type": kind, "value": value} for kind, value in given])
    properties = tilewalk.Map(file).properties
    assert properties == {"int": 3, "float": 0.5, "bool": True, "string": "é", "color": (255, 0, 0, 128),
                          "file": tmp_path / "a.png", "object": 7, "class": {"inner": 1}}
    assert type(properties["object"]) is tilewalk.ObjectRef and type(properties["color"]) is tilewalk.Color


def test_an_error_has_its_file_and_line(tmp_path):
    file = tmp_path / "bad.tmx"
    file.write_text('<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">\n\n<layer</map>')
    with pytest.raises(tilewalk.Error) as caught:
        tilewalk.Map(file)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.file, error.line) == (file, 3)
    assert str(error) == f"{file}:3: {error.cause}"


def test_tiles_are_the_maps_own_memory(island):
    map = tilewalk.Map(island)
    sea = map.layer("Sea").tiles
    assert sea.shape == (40, 56) and not sea.flags.owndata
    assert tilewalk.render(map, layers=["Sea"])[0, 0, 3] == 255
    sea[0, 0] = 0
    assert tilewalk.render(map, layers=["Sea"])[0, 0, 3] == 0
    with pytest.raises(tilewalk.Error, match="not a tile layer"):
        map.layer("Objects").tiles


def test_arrays_outlive_their_map(island):
    map = tilewalk.Map(island)
    arrays = [map.layer("Sea").tiles, map.tile_picture(1), tilewalk.render(map, fit=64)]
    copies = [array.copy() for array in arrays]
    del map
    gc.collect()
    others = [tilewalk.Map(island) for _ in range(3)]
    for layer in (layer for other in others for layer in other.layers if layer.kind == "tiles"):
        layer.tiles[:] = 0
    assert all(map_array.tobytes() == copy.tobytes() for map_array, copy in zip(arrays, copies))


def test_an_infinite_layer_has_blocks(tmp_path):
    flipped = 0x8000_0001
    chunk = {"x": -32, "y": 16, "width": 2, "height": 1, "data": [0, flipped]}
    file = write_map(tmp_path, infinite=True, layers=[{"type": "tilelayer", "name": "far", "chunks": [chunk]}],
                     tilesets=[{"firstgid": 1, "name": "set", "tilewidth": 16, "tileheight": 16, "tilecount": 1}])
    layer = tilewalk.Map(file).layer("far")
    assert list(layer.cells()) == [(-31, 16, flipped)]
    assert [(corner, block.flags.writeable) for corner, block in layer.blocks] == [((-32, 16), False)]
    with pytest.raises(tilewalk.Error, match="blocks"):
        layer.tiles


def test_pictures_agree(island, tmp_path):
    map = tilewalk.Map(island)
    pixels = tilewalk.render(island)
    assert pixels.shape == (640, 896, 4) and not pixels.flags.owndata
    map.save_png(tmp_path / "map.png")
    assert np.array_equal(Image.open(tmp_path / "map.png"), pixels)
    assert np.array_equal(Image.open(io.BytesIO(map._repr_png_())), pixels)
    assert np.array_equal(tilewalk.render(map, area=(320, 160, 64, 32)), pixels[160:192, 320:384])
    sea = tilewalk.render(map, layers="Sea")
    assert np.array_equal(map.tile_picture(map.layer("Sea").tiles[0, 1]), sea[:16, 16:32])
    assert not np.array_equal(tilewalk.render(map, seconds=1), pixels)


@pytest.mark.parametrize("options", [{"scale": 1e9}, {"scale": float("nan")}, {"area": (0, 0, float("inf"), 1)}])
def test_an_impossible_picture_is_refused(island, options):
    with pytest.raises((tilewalk.Error, ValueError)):
        tilewalk.render(island, **options)


def test_check(island, tmp_path):
    assert tilewalk.check(island.parent) == []
    warp = {"id": 4, "type": "warp", "x": 16, "y": 0, "width": 16, "height": 16,
            "properties": [{"name": "dest_map", "type": "string", "value": "nowhere.tmj"},
                           {"name": "dest_object", "type": "string", "value": "door"}]}
    file = write_map(tmp_path, layers=[{"type": "objectgroup", "name": "objects", "objects": [warp]}])
    [fault] = tilewalk.check(file)
    assert (fault.kind, fault.severity, fault.file, fault.object_id) == ("warp_to_missing_map", "error", file, 4)
    with pytest.raises(tilewalk.Error):
        tilewalk.check(Path(tmp_path, "absent"))
