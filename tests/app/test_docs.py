"""The programs that the manual shows are the ones that are compiled, and its links lead somewhere."""

import re
import subprocess
import unittest

from harness import BIN, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def squeezed(code):
    return "".join(code.split())


class Docs(unittest.TestCase):
    def test_each_whole_program_is_an_example(self):
        examples = [squeezed(file.read_text()) for file in (ROOT / "examples").glob("*.cpp")]
        programs = [(page, code) for page in PAGES for code in re.findall(r"```cpp\n(.*?)```", page.read_text(), re.S)
                    if "int main(" in code]
        self.assertIn(ROOT / "README.md", [page for page, _ in programs])
        for page, code in programs:
            self.assertTrue(any(squeezed(code) in example for example in examples), page)

    def test_links(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.S)
            for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", prose):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_the_example_of_saves(self):
        self.assertEqual(subprocess.check_output([BIN / "save_and_replay"], cwd=ROOT, text=True, timeout=120),
                         "12 coins\nall three are equal\n")

    def test_the_keys_example(self):
        self.assertEqual(subprocess.check_output([BIN / "keys"], cwd=ROOT, text=True, timeout=120).splitlines(),
                         ["It is locked.", "Picked up the brass key.", "The key fits.", "Cottage door is opening.",
                          "Cottage door is open."])
