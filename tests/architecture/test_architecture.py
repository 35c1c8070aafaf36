"""The code keeps to the table of parts, and each way of departing from it is noticed."""

import json
import os
import re
import unittest
from pathlib import Path

from rules import Architecture

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
SOURCES = {file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8")
           for folder in ("include", "src", "app", "python") for file in (ROOT / folder).rglob("*")
           if file.suffix in (".cpp", ".hpp", ".c", ".h")}
LINKS = [tuple(line.split(" ", 2)) for line in Path(os.environ["TILEWALK_LINKS"]).read_text().splitlines()]


class Parts(unittest.TestCase):
    def assert_faults(self, faults, page=PAGE, sources=SOURCES, links=LINKS):
        self.assertEqual(Architecture(page, sources, links).faults(), faults)

    def test_the_project_keeps_to_the_table(self):
        self.maxDiff = None
        self.assert_faults([])

    def test_forbidden_includes(self):
        for file, header in [("src/path/new.cpp", "<tilewalk/map/map.hpp>"),
                             ("src/path/new.cpp", '"tilewalk/map/map.hpp"'),
                             ("src/path/new.cpp", "<tilewalk/base/../map/map.hpp>"),
                             ("src/world/new.cpp", "<tilewalk/draw/canvas.hpp>"),
                             ("src/world/new.cpp", "<pugixml.hpp>"),
                             ("src/base/new.cpp", "<unistd.h>"),
                             ("src/view/new.cpp", '"../world/simulation.hpp"'),
                             ("include/tilewalk/tiled/new.hpp", "<pugixml.hpp>"),
                             ("include/tilewalk/world/new.hpp", '"../../../src/world/simulation.hpp"'),
                             ("app/new.cpp", '"../src/world/simulation.hpp"'),
                             ("python/src/new.cpp", '"simulation.hpp"'),
                             ("python/src/new.cpp", "<simulation.hpp>")]:
            with self.subTest(file=file, header=header):
                self.assert_faults([f"{file} may not include {header[1:-1]}"],
                                   sources={**SOURCES, file: f"#include {header}\n"})

    def test_a_part_that_is_not_in_the_table(self):
        self.assert_faults(["src/sound/new.cpp is in no part"], sources={**SOURCES, "src/sound/new.cpp": ""})

    def test_link_lines_that_differ(self):
        self.assert_faults(["the link line of path has zstd, which the table lacks"],
                           links=[*LINKS, ("tilewalk_path", "PRIVATE", "zstd")])
        self.assert_faults(["the link line of nav lacks path, which the table has"],
                           links=[link for link in LINKS if link != ("tilewalk_nav", "PUBLIC", "tilewalk::path")])

    def test_a_page_that_disagrees_with_itself(self):
        self.assert_faults(["the diagram lacks net on save, which the table has"],
                           page=PAGE.replace("    net --> save\n", ""))
        self.assert_faults(["the list of reasons lacks net on save, which the table has"],
                           page=re.sub(r"\| `net` \| `save` \|.*\n", "", PAGE))
        self.assert_faults(["the list of libraries has Qt, which the table lacks"],
                           page=PAGE.replace("| pixman | `", "| Qt | `QtCore/` | why not |\n| pixman | `"))


class PackageLists(unittest.TestCase):
    """Each library that CMake looks for is in both lists. They differ in their version of SDL."""

    @staticmethod
    def declared(system):
        text = (ROOT / "cmake/libraries.cmake").read_text()
        return set(re.findall(rf"^tilewalk_library\([^)]* {system} ([^\s)]+)", text, re.M))

    def test_debian(self):
        listed = set(re.findall(r"^run (\S+-dev)$", (ROOT / "scripts/packages.txt").read_text(), re.M))
        self.assertEqual(listed, self.declared("DEBIAN") - {"libsdl3-dev"})

    def test_vcpkg(self):
        ports = json.loads((ROOT / "vcpkg.json").read_text())["dependencies"]
        self.assertEqual({port for port in ports if isinstance(port, str)}, self.declared("VCPKG") - {"sdl2"})
