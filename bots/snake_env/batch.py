"""What the three environments share: the native games, and the arrays that go in and out."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from numpy.typing import ArrayLike, NDArray

from snake_env._native import Games

Planes = NDArray[np.uint8]
FilePath = str | os.PathLike[str]

ACTION_COUNT = 4
DEFAULT_FLAGS = ("--size", "10x9")
DEFAULT_MAX_STEPS = 10_000


class Step(NamedTuple):
    """Each array has an entry for each agent of each game."""

    planes: Planes
    rewards: NDArray[np.float64]
    terminations: NDArray[np.bool_]
    truncations: NDArray[np.bool_]


class Batch:
    """Games with the same rules. A step is one native call, so no interrupt can split it."""

    def __init__(
        self,
        flags: Sequence[str],
        max_steps: int,
        window: int | None,
        *,
        count: int = 1,
        threads: int | None = None,
        steers_all: bool = False,
    ) -> None:
        if isinstance(flags, str):
            raise TypeError(f"flags must be a list of words, such as {flags.split()}")
        self.games = Games(
            [os.fspath(flag) for flag in flags],
            count,
            {
                "max_steps": max_steps,
                "window": window,
                "threads": threads,
                "steers_all": steers_all,
            },
        )
        self._shape = (count * len(self.games.seats), *self.games.shape)

    def observation_space(self) -> gymnasium.Space[Any]:
        return gymnasium.spaces.Box(0, 1, self.games.shape, np.uint8)

    def restart(self, restarts: Sequence[tuple[int, int]]) -> Step:
        """Starts each of these games again, by its index and its seed."""
        return self._advance(None, restarts)

    def step(self, actions: ArrayLike, restarts: Sequence[tuple[int, int]] = ()) -> Step:
        """Steps every game that is not among the restarts."""
        given = np.asarray(actions)
        if given.dtype.kind not in "iu":
            raise TypeError(f"an action must be a whole number from 0 to 3, not {given.dtype}")
        return self._advance(given.astype(np.int64).ravel(), restarts)

    def action_masks(self) -> NDArray[np.int8]:
        return self.games.action_masks().reshape(-1, ACTION_COUNT)

    def save_replay(self, index: int, path: FilePath) -> None:
        Path(path).write_bytes(self.games.replay(index).encode())

    def _advance(
        self, actions: NDArray[np.int64] | None, restarts: Sequence[tuple[int, int]]
    ) -> Step:
        # Each step has an array of its own, because callers keep observations.
        planes = np.empty(self._shape, np.uint8)
        return Step(planes, *self.games.advance(actions, restarts, planes))


def draw_seed(chance: np.random.Generator) -> int:
    return int(chance.integers(2**63))
