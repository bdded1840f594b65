"""Reads the game's window through AT-SPI, as a screen reader does.

With no argument it prints what is there as JSON, in reading order.
With one, it clicks the control of that name.
"""

import json
import sys
from collections.abc import Iterator

import pyatspi


def descendants(node: pyatspi.Accessible) -> Iterator[pyatspi.Accessible]:
    for child in node:
        yield child
        yield from descendants(child)


def describe(node: pyatspi.Accessible) -> dict[str, object]:
    interfaces = pyatspi.listInterfaces(node)
    return {
        "role": node.getRoleName(),
        "name": node.name,
        "value": node.queryValue().currentValue if "Value" in interfaces else None,
        "isFocused": node.getState().contains(pyatspi.STATE_FOCUSED),
    }


def main() -> None:
    nodes = descendants(pyatspi.Registry.getDesktop(0))
    if len(sys.argv) == 1:
        print(json.dumps([describe(node) for node in nodes]))
        return
    for node in nodes:
        if node.name == sys.argv[1] and "Action" in pyatspi.listInterfaces(node):
            node.queryAction().doAction(0)
            return
    sys.exit(f"nothing that can be clicked is named {sys.argv[1]}")


main()
