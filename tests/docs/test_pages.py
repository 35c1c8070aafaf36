"""Each block of code in the manual is tried somewhere, and its links and tables are whole."""

import json
import re
from pathlib import Path

from harness import ROOT, CommandTest
from pages import PAGES, Block, anchors_of, blocks, prose_of, text_of

EXAMPLES = ROOT / "examples"
# A block in one of these languages is a copy of a part of one of these files, which other tests build and run.
SOURCES = {"cpp": [*EXAMPLES.rglob("*.cpp"), ROOT / "tests/docs/fragments_test.cpp"],
           "python": [*EXAMPLES.rglob("*.py")],
           "cmake": [EXAMPLES / "two_rooms/CMakeLists.txt"]}
# These tests read all the blocks in a language from a page.
READERS = {("python.md", "python"): "python/tests/test_package.py",
           ("install.md", "cmake"): "tests/install/test_cmake.py",
           ("architecture.md", "mermaid"): "tests/architecture/test_architecture.py"}
TRIED_IN_THIS_FOLDER = {"sh", "console", "json", "text"}


def is_part_of(block: Block, source: Path) -> bool:
    """But for comments in C++, spaces, and where the lines that include a header stand."""
    def pieces(code: str) -> tuple[set[str], str]:
        code = re.sub(r"(^|\s)//.*", "", code, flags=re.M) if block.language == "cpp" else code
        return set(re.findall(r"#include <.*>", code)), "".join(re.sub(r"#include <.*>", "", code).split())

    (includes, statements), (all_includes, all_statements) = pieces(block.code), pieces(text_of(source))
    return includes <= all_includes and statements in all_statements


class Pages(CommandTest):
    def test_no_block_is_untried(self) -> None:
        self.assertTrue(blocks("cpp"))
        for block in blocks():
            with self.subTest(str(block)):
                if reader := READERS.get((block.page.name, block.language)):
                    self.assertIn(block.page.name, text_of(ROOT / reader))
                elif block.language not in TRIED_IN_THIS_FOLDER:
                    self.assertTrue(any(is_part_of(block, source) for source in SOURCES.get(block.language, [])))

    def test_each_json_block_is_a_rules_file(self) -> None:
        for block in blocks("json"):
            with self.subTest(str(block)):
                self.tilewalk("info", ROOT / "demo/house.tmx", "--cell", "7,7",
                              "--rules", self.write("rules.json", block.code))

    def test_each_text_block_is_a_scenario_with_the_right_costs(self) -> None:
        self.write("arena.map", "type octile\nheight 49\nwidth 49\nmap\n" + ("." * 49 + "\n") * 49)
        for block in blocks("text"):
            costs = self.answer("path", "arena.map", "--scenario", self.write("a.scen", block.code))["costs"]
            self.assertEqual([f"{cost:.2f}" for cost in costs], re.findall(r"arena\.map.* (\S+)", block.code))

    def test_links_lead_to_a_file_and_a_heading(self) -> None:
        for page in PAGES:
            for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", prose_of(page)):
                with self.subTest(f"{page.name}: {name}#{anchor}"):
                    target = page.parent / name if name else page
                    self.assertTrue(target.exists() and (not anchor or anchor in anchors_of(target)))

    def test_the_readme_lists_every_page(self) -> None:
        for page in (ROOT / "docs").glob("*.md"):
            self.assertIn(f"](docs/{page.name}) |", text_of(ROOT / "README.md"))

    def test_every_subcommand_and_flag_is_described(self) -> None:
        manual = " ".join(map(text_of, PAGES))
        commands = re.findall(r"^  (\w+) ", self.tilewalk("--help").stdout.split("Subcommands:")[1], re.M)
        self.assertIn("play", commands)
        for command in commands:
            with self.subTest(command):
                self.assertIn(f"| `tilewalk {command} ", text_of(ROOT / "docs/command.md"))
                flags = re.findall(r"--[\w-]+", self.tilewalk(command, "--help").stdout)
                self.assertEqual([flag for flag in flags if not re.search(flag + r"(?![\w-])", manual)], [])

    def test_the_tutorial_has_the_shipped_project(self) -> None:
        shipped, copy = (json.loads(text_of(folder / "tilewalk.tiled-project"))
                         for folder in (ROOT / "tiled", EXAMPLES / "two_rooms"))
        self.assertEqual(copy, shipped)
