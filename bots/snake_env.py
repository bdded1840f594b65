"""Snake as a Gymnasium environment, on top of `snake simulate --moves -`."""

import contextlib
import json
import subprocess
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

Board = NDArray[np.uint8]

ACTIONS = "UDLR"
PIECES = ("poison", "key", "lock", "statue", "mine", "box", "goal", "shield", "warp", "portal")
PLANES = ("head", "neck", "body", "others", "apples", "bonus", "walls", *PIECES)

# With this many pixels to a cell, even a 4x4 board is large enough for the usual networks.
CELL_PIXELS = 10
# A frame paints the planes in this order on black, so the later ones lie on top.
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


class Seat(int):
    """The index of a snake, as in `info["winner"]`. It behaves as any other `int`.

    A vector environment gathers plain `int`s in an array of numbers, which cannot hold the `None`
    of a game that has no winner yet. It gathers any other type in an array of objects.
    """


class SnakeEnv(gymnasium.Env[Board, np.int64]):
    """Steers the first snake. An observation has a plane of 0 and 1 for each of `PLANES`.

    The reward is the points of the step, less 1 for dying. `info` is the whole state.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 12}

    def __init__(
        self,
        flags: Sequence[str] = ("--size", "10x9"),
        max_steps: int = 10_000,
        program: str = "snake",
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f'render_mode must be "rgb_array" or None, not {render_mode!r}')
        self.render_mode = render_mode
        self._max_steps = max_steps
        command = [program, "simulate", "--moves", "-", "--max-steps", str(max_steps), *flags]
        self._game = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._state = self._send("reset 0")
        shape = (len(PLANES), self._state["height"], self._state["width"])
        self.observation_space = gymnasium.spaces.Box(0, 1, shape, np.uint8)
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Board, dict[str, Any]]:
        super().reset(seed=seed)
        self._state = self._send(f"reset {self.np_random.integers(2**63)}")
        return self._observe(), self._state

    def step(self, action: np.int64) -> tuple[Board, float, bool, bool, dict[str, Any]]:
        before = self._state["snakes"][0]
        self._state = self._send(ACTIONS[action])
        snake = self._state["snakes"][0]
        reward = snake["score"] - before["score"] - (before["alive"] and not snake["alive"])
        is_out = not snake["alive"] and "returning" not in snake
        has_ended = self._state["outcome"] != "playing" or is_out
        is_cut_short = not has_ended and self._state["step"] >= self._max_steps
        return self._observe(), float(reward), has_ended, is_cut_short, self._state

    def render(self) -> Any:
        """Returns the board as rows of RGB pixels, or `None` if there is no `render_mode`."""
        if self.render_mode is None:
            return None
        board = self._observe()
        cells = np.zeros((self._state["height"], self._state["width"], 3), np.uint8)
        for name, colour in COLOURS.items():
            cells[board[PLANES.index(name)] == 1] = colour
        return cells.repeat(CELL_PIXELS, axis=0).repeat(CELL_PIXELS, axis=1)

    def close(self) -> None:
        assert self._game.stdin and self._game.stdout
        if self._game.stdin.closed:
            return
        # Closing the pipe is not enough, because any process that was forked since holds it too.
        with contextlib.suppress(BrokenPipeError), self._game.stdin as moves:
            moves.write(b"quit\n")
        with self._game.stdout as states:
            states.read()
        self._game.wait()

    def _send(self, line: str) -> dict[str, Any]:
        assert self._game.stdin and self._game.stdout
        try:
            self._game.stdin.write(f"{line}\n".encode())
            self._game.stdin.flush()
            state: dict[str, Any] = json.loads(self._game.stdout.readline())
        except (BrokenPipeError, json.JSONDecodeError):
            self.close()
            status = self._game.returncode
            raise RuntimeError(f"snake has exited with {status}; its message says why") from None
        if state["winner"] is not None:
            state["winner"] = Seat(state["winner"])
        return state

    def _observe(self) -> Board:
        state = self._state
        own, *others = state["snakes"]
        cells = {
            "head": own["body"][:1],
            "neck": own["body"][1:2],
            "body": own["body"],
            "others": [cell for snake in others if snake["alive"] for cell in snake["body"]],
            "apples": state["apples"],
            "bonus": [state["bonus"]] if state["bonus"] else [],
            "walls": state["walls"],
        }
        for piece in state["pieces"]:
            cells.setdefault(piece["kind"], []).append(piece["cell"])
        board = np.zeros((len(PLANES), state["height"], state["width"]), np.uint8)
        for plane, name in zip(board, PLANES, strict=True):
            for x, y in cells.get(name, []):
                plane[y, x] = 1
        return board


gymnasium.register("Snake-v0", entry_point=f"{__name__}:SnakeEnv")
