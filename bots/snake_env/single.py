"""One game, in which the agent steers the first snake."""

import json
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from snake_env import frames
from snake_env.batch import (
    ACTION_COUNT,
    DEFAULT_FLAGS,
    DEFAULT_MAX_STEPS,
    Batch,
    FilePath,
    Planes,
    draw_seed,
)


class Seat(int):
    """The index of a snake, as in `info["winner"]`. It behaves as any other `int`.

    Gymnasium's `SyncVectorEnv` gathers plain `int`s in an array of numbers, which cannot hold the
    `None` of a game that has no winner yet. It gathers any other type in an array of objects.
    """


class SnakeEnv(gymnasium.Env[Planes, np.int64]):
    """An observation has a plane of 0 and 1 for each of `PLANES`.

    The reward is the points of the step, less 1 for dying. `info` is the whole state.
    """

    metadata = frames.METADATA

    def __init__(
        self,
        flags: Sequence[str] = DEFAULT_FLAGS,
        max_steps: int = DEFAULT_MAX_STEPS,
        *,
        render_mode: str | None = None,
        window: int | None = None,
    ) -> None:
        self.render_mode = frames.checked(render_mode)
        self._batch = Batch(flags, max_steps, window)
        self.observation_space = self._batch.observation_space()
        self.action_space = gymnasium.spaces.Discrete(ACTION_COUNT)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Planes, dict[str, Any]]:
        super().reset(seed=seed)
        start = self._batch.restart([(0, draw_seed(self.np_random))])
        return start.planes[0], self._state()

    def step(self, action: np.int64) -> tuple[Planes, float, bool, bool, dict[str, Any]]:
        planes, rewards, terminations, truncations = self._batch.step(action)
        return planes[0], rewards.item(), terminations.item(), truncations.item(), self._state()

    def action_masks(self) -> NDArray[np.int8]:
        """Returns 1 for each action that neither turns back nor is sure to kill."""
        return self._batch.games.action_masks()

    def save_replay(self, path: FilePath) -> None:
        """Saves the episode so far, for `snake watch`."""
        self._batch.save_replay(0, path)

    def render(self) -> Any:
        """Returns the board as rows of RGB pixels, or `None` if there is no `render_mode`."""
        if self.render_mode is None:
            return None
        return frames.frame(self._batch, 0)

    def _state(self) -> dict[str, Any]:
        state: dict[str, Any] = json.loads(self._batch.games.state(0))
        if state["winner"] is not None:
            state["winner"] = Seat(state["winner"])
        return state
