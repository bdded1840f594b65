"""Turns planes into the pixels that `render` returns."""

from typing import Any

import numpy as np

from snake_env._native import PLANES
from snake_env.batch import Batch

METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 12}
# With this many pixels to a cell, even a 4x4 board is large enough for the usual networks.
CELL_PIXELS = 10
# A frame paints these planes in this order on black, so the later ones lie on top.
COLOURS = {
    "walls": (128, 128, 128),
    "goal": (0, 96, 96),
    "portal": (0, 255, 255),
    "apples": (255, 0, 0),
    "bonus": (255, 215, 0),
    "poison": (144, 0, 192),
    "key": (255, 255, 160),
    "lock": (160, 128, 0),
    "statue": (192, 192, 224),
    "mine": (255, 128, 0),
    "box": (128, 72, 24),
    "shield": (255, 144, 144),
    "warp": (255, 0, 255),
    "others": (48, 96, 255),
    "body": (0, 144, 0),
    "neck": (0, 224, 0),
    "head": (255, 255, 255),
}


def checked(render_mode: str | None) -> str | None:
    if render_mode not in (None, "rgb_array"):
        raise ValueError(f'render_mode must be "rgb_array" or None, not {render_mode!r}')
    return render_mode


def frame(batch: Batch, index: int) -> Any:
    """Returns a game's whole board as rows of RGB pixels."""
    board = batch.games.board(index)
    cells = np.zeros((*board.shape[1:], 3), np.uint8)
    for name, colour in COLOURS.items():
        cells[board[PLANES.index(name)] == 1] = colour
    return cells.repeat(CELL_PIXELS, axis=0).repeat(CELL_PIXELS, axis=1)
