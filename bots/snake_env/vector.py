"""Many games, which one call steps on all cores."""

from collections.abc import Iterable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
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

Array = NDArray[Any]
Info = dict[str, Any]


class SnakeVectorEnv(VectorEnv[Planes, Array, Array]):
    """Plays the same games as a `SyncVectorEnv` of `SnakeEnv`s would, but its `info` is arrays."""

    metadata = {**frames.METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        flags: Sequence[str] = DEFAULT_FLAGS,
        max_steps: int = DEFAULT_MAX_STEPS,
        *,
        render_mode: str | None = None,
        window: int | None = None,
        threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        self.render_mode = frames.checked(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self._batch = Batch(flags, max_steps, window, count=num_envs, threads=threads)
        self.num_envs = num_envs
        self.single_observation_space = self._batch.observation_space()
        self.single_action_space = gymnasium.spaces.Discrete(ACTION_COUNT)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        # Each game draws its own seeds, so none depends on when another has ended.
        self._chances = [seeding.np_random()[0] for _ in range(num_envs)]

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Planes, Info]:
        is_chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs))
        if is_chosen.shape != (self.num_envs,) or is_chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans")
        chosen = np.flatnonzero(is_chosen).tolist()
        seeds = self._seed_for_each(seed)
        for index in chosen:
            if seeds[index] is not None:
                self._chances[index] = seeding.np_random(seeds[index])[0]
        return self._batch.restart(self._restarts(chosen)).planes, self._info()

    def step(self, actions: Array) -> tuple[Planes, Array, Array, Array, Info]:
        # An interrupt can leave a game finished in any mode, and only one mode leaves it so.
        restarts = []
        if self.autoreset_mode != AutoresetMode.DISABLED:
            restarts = self._restarts(self._batch.games.finished())
        planes, rewards, terminations, truncations = self._batch.step(actions, restarts)
        info = self._info()
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            planes, info = self._reset_at_once(planes, info, terminations | truncations)
        return planes, rewards, terminations, truncations, info

    def save_replay(self, index: int, path: FilePath) -> None:
        """Saves one game's episode so far, for `snake watch`."""
        self._batch.save_replay(index, path)

    def render(self) -> Any:
        """Returns a frame for each game, or `None` if there is no `render_mode`."""
        if self.render_mode is None:
            return None
        return tuple(frames.frame(self._batch, index) for index in range(self.num_envs))

    def _seed_for_each(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            return range(seed, seed + self.num_envs)
        if len(seed) != self.num_envs:
            raise ValueError(f"there must be {self.num_envs} seeds, not {len(seed)}")
        return seed

    def _restarts(self, indices: Iterable[int]) -> list[tuple[int, int]]:
        return [(index, draw_seed(self._chances[index])) for index in indices]

    def _info(self) -> Info:
        games = self._batch.games
        info: Info = {
            "score": games.scores(),
            "length": games.lengths(),
            "step": games.steps(),
            "action_mask": self._batch.action_masks(),
        }
        return with_marks(info, np.ones(self.num_envs, np.bool_))

    def _reset_at_once(self, planes: Planes, info: Info, has_ended: Array) -> tuple[Planes, Info]:
        ended = np.flatnonzero(has_ended).tolist()
        if not ended:
            return planes, info
        last_planes = np.full(self.num_envs, None, object)
        for index in ended:
            last_planes[index] = planes[index].copy()
        last_info = {key: value for key, value in info.items() if not key.startswith("_")}
        final = {"final_obs": last_planes, "final_info": with_marks(last_info, has_ended)}
        start = self._batch.restart(self._restarts(ended))
        return start.planes, self._info() | with_marks(final, has_ended)


def with_marks(info: Info, has_value: NDArray[np.bool_]) -> Info:
    """Gymnasium expects `_key` beside each `key`, to say which games have a value there."""
    return info | {f"_{key}": has_value for key in info}
