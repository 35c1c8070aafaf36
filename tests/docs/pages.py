"""The manual's pages and their blocks of code."""

import re
from pathlib import Path
from typing import NamedTuple

from harness import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "demo/README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.S | re.M)


class Block(NamedTuple):
    page: Path
    language: str
    code: str

    def __str__(self) -> str:
        return f"{self.page.relative_to(ROOT)}: {self.code.splitlines()[0]}"


def text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def blocks(*languages: str) -> list[Block]:
    """Those in the given languages, or all."""
    found = [Block(page, *match) for page in PAGES for match in FENCED.findall(text_of(page))]
    return [block for block in found if not languages or block.language in languages]


def prose_of(page: Path) -> str:
    return FENCED.sub("", text_of(page))


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
