"""Reads docs/architecture.md, and finds where the code, the link lines or the page depart from its table."""

import posixpath
import re

# The exceptions that the page states: whose headers under src/ a part may include, and the targets that lend them.
BORROWS = {"save": ["world"], "net": ["world", "save"]}
LENDERS = {"save": {"tilewalk_wire"}, "net": {"tilewalk_protocol"}}
SYSTEM_CALLS = {"src/base/flush_to_disk.cpp": {"fcntl.h", "io.h", "unistd.h"}}
PROGRAMS = ("app", "python")


def table(page, heading):
    """The rows of the table under a heading, as lists of cells."""
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in section.splitlines() if line[:1] == "|"][2:]


def names(cell):
    return {name.strip(" `") for name in cell.split(",") if name}


def differences(what, found, wanted):
    yield from (f"{what} has {item}, which the table lacks" for item in sorted(found - wanted))
    yield from (f"{what} lacks {item}, which the table has" for item in sorted(wanted - found))


class Architecture:
    """`sources` maps each C++ file's path to its text, and `links` holds (target, scope, what it links)."""

    def __init__(self, page, sources, links):
        self.page, self.sources, self.links = page, sources, links
        rows = table(page, "Parts")
        self.stands_on = {row[0].strip("`"): names(row[2]) for row in rows}
        self.libraries = {row[0].strip("`"): names(row[3]) for row in rows}
        self.headers = {name: tuple(names(headers)) for name, headers, why in table(page, "Why each library") if why}

    def faults(self):
        if loops := [f"{part} stands on itself" for part in self.stands_on if part in self.below(part)]:
            return loops
        return [*self.page_faults(), *self.link_faults(), *self.include_faults()]

    def below(self, part):
        reached = set(self.stands_on[part])
        while more := set().union(*(self.stands_on[other] for other in reached)) - reached:
            reached |= more
        return reached

    def linked(self, target, scopes=("PUBLIC", "PRIVATE")):
        return {link.removeprefix("tilewalk::")
                for name, scope, link in self.links if name == target and scope in scopes}

    def page_faults(self):
        edges = {f"{part} on {other}" for part, others in self.stands_on.items() for other in others}
        drawn = {f"{part} on {other}" for part, others in re.findall(r"^ +(\w+) --> (.+)$", self.page, re.M)
                 for other in others.split(" & ")}
        explained = {f"{part} on {other}".replace("`", "")
                     for part, other, why in table(self.page, "Why a part stands on another") if why}
        yield from differences("the diagram", drawn, edges)
        yield from differences("the list of reasons", explained, edges)
        yield from differences("the list of libraries", set(self.headers), set().union(*self.libraries.values()))

    def link_faults(self):
        for part in self.stands_on:
            linked = self.linked(f"tilewalk_{part}") - LENDERS.get(part, set()) - {"threads"}
            yield from differences(f"the link line of {part}", linked, self.stands_on[part] | self.libraries[part])

    def include_faults(self):
        used = {part: set() for part in self.stands_on}
        for file, text in self.sources.items():
            owner = self.owner(file)
            if owner not in (*self.stands_on, *PROGRAMS):
                yield f"{file} is in no part"
                continue
            for mark, header in re.findall(r'^[ \t]*#[ \t]*include[ \t]*([<"])([^>"]+)', text, re.M):
                used.get(owner, set()).add(self.library_of(header))
                if not self.may_include(file, mark, header):
                    yield f"{file} may not include {header}"
        for part, libraries in self.libraries.items():
            yield from (f"{part} makes no use of {library}" for library in sorted(libraries - used[part]))

    @staticmethod
    def owner(file):
        return re.match(r"(?:include/tilewalk/|src/)?([^/]*)", file)[1]

    def library_of(self, header):
        return next((name for name, starts in self.headers.items() if header.startswith(starts)), None)

    def may_include(self, file, mark, header):
        owner = self.owner(file)
        if mark == '"':
            folders = [posixpath.dirname(file), *(f"src/{part}" for part in BORROWS.get(owner, []))]
            places = [posixpath.normpath(f"{folder}/{header}") for folder in folders]
            place = next((place for place in places if place in self.sources), None)
            if place is None or place.startswith("include/") != file.startswith("include/"):
                return False
            return self.owner(place) in (owner, *BORROWS.get(owner, []))
        if ".." in header or any(path.endswith(f"/{header}") for path in self.sources if path.startswith("src/")):
            return False
        if owner in PROGRAMS or re.fullmatch(r"\w+", header):  # The latter is the standard library's.
            return True
        if header in SYSTEM_CALLS.get(file, ()):
            return True
        if header.startswith("tilewalk/"):
            return self.owner(f"include/{header}") in {owner, *self.below(owner)}
        # A public header is compiled by users, who are given only the libraries that are linked as PUBLIC.
        scopes = ["PUBLIC"] if file.startswith("include/") else ["PUBLIC", "PRIVATE"]
        allowed = self.libraries[owner] & self.linked(f"tilewalk_{owner}", scopes)
        return self.library_of(header) in allowed
