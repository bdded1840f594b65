"""A bot that heads for the nearest apple: snake --bot "python3 bots/greedy.py"."""

import json
import sys
from typing import Any

MOVES = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def choose(state: dict[str, Any], me: int, wraps: bool) -> str:
    """Of the moves that hit nothing, the one that ends nearest to an apple."""
    width, height = state["width"], state["height"]
    bodies = [snake["body"] for snake in state["snakes"] if snake["alive"]]
    head_x, head_y = state["snakes"][me]["body"][0]
    best, least = ".", sys.maxsize
    for move, (across, down) in MOVES.items():
        x, y = head_x + across, head_y + down
        if wraps:
            x, y = x % width, y % height
        if 0 <= x < width and 0 <= y < height:
            gaps = [abs(x - apple[0]) + abs(y - apple[1]) for apple in state["apples"]]
            gap = min(gaps, default=0)
            if gap < least and not any([x, y] in cells for cells in [state["walls"], *bodies]):
                best, least = move, gap
    return best


me, wraps = 0, False
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        me, wraps = message["you"], message["options"].get("wrap", False)
    elif message["type"] == "step":
        print(choose(message, me, wraps), flush=True)
