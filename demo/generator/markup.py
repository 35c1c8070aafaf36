"""The XML that Tiled's maps and tilesets have in common."""

from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

Properties = Mapping[str, bool | int | str]
VERSION = "1.8"


def child(parent: Element, tag: str, /, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def add_properties(parent: Element, properties: Properties) -> None:
    if not properties:
        return
    holder = child(parent, "properties")
    for name, value in sorted(properties.items()):
        if isinstance(value, str):
            child(holder, "property", name=name, value=value)
        else:
            child(holder, "property", name=name, type=type(value).__name__, value=str(value).lower())


def document(tag: str, /, **attributes: object) -> Element:
    return child(Element("document"), tag, version=VERSION, **attributes)


def write(root: Element, file: Path) -> None:
    indent(root, " ")
    body = tostring(root, encoding="unicode").replace(" />", "/>")
    file.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n', encoding="utf-8", newline="\n")
