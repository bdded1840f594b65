"""One game with an agent for each player, as a PettingZoo parallel environment."""

from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
from gymnasium.utils import seeding
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from snake_env import frames
from snake_env.batch import ACTION_COUNT, DEFAULT_MAX_STEPS, Batch, FilePath, Planes, draw_seed

Infos = dict[str, dict[str, Any]]


class SnakeParallelEnv(ParallelEnv[str, Planes, Any]):
    """Each agent sees its own snake as the head and body, and all the rest as others."""

    metadata = {**frames.METADATA, "name": "snake_v0"}

    def __init__(
        self,
        flags: Sequence[str] = ("--size", "17x15", "--players", "2"),
        max_steps: int = DEFAULT_MAX_STEPS,
        *,
        render_mode: str | None = None,
        window: int | None = None,
    ) -> None:
        self.render_mode = frames.checked(render_mode)
        self._batch = Batch(flags, max_steps, window, steers_all=True)
        self.possible_agents = [f"snake_{seat}" for seat in self._batch.games.seats]
        self.agents = []
        self.observation_spaces = {}
        self.action_spaces = {}
        for agent in self.possible_agents:
            self.observation_spaces[agent] = self._batch.observation_space()
            self.action_spaces[agent] = gymnasium.spaces.Discrete(ACTION_COUNT)
        self._chance = seeding.np_random()[0]

    def observation_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Planes], Infos]:
        if seed is not None:
            self._chance = seeding.np_random(seed)[0]
        self.agents = self.possible_agents.copy()
        start = self._batch.restart([(0, draw_seed(self._chance))])
        return self._by_agent(start.planes), self._infos()

    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[dict[str, Planes], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        for agent in actions:
            if agent not in self.possible_agents:
                raise ValueError(f"there is no agent {agent!r}, only {self.possible_agents}")
        for agent in self.agents:
            if agent not in actions:
                raise ValueError(f"{agent} has no action")
        # A snake that is out takes no notice of its action.
        step = self._batch.step([actions.get(agent, 0) for agent in self.possible_agents])
        planes = self._by_agent(step.planes)
        rewards = self._by_agent(step.rewards.tolist())
        terminations = self._by_agent(step.terminations.tolist())
        truncations = self._by_agent(step.truncations.tolist())
        infos = self._infos()
        self.agents = [
            agent for agent in self.agents if not (terminations[agent] or truncations[agent])
        ]
        return planes, rewards, terminations, truncations, infos

    def save_replay(self, path: FilePath) -> None:
        """Saves the episode so far, for `snake watch`."""
        self._batch.save_replay(0, path)

    def render(self) -> Any:
        """Returns the board as rows of RGB pixels, or `None` if there is no `render_mode`."""
        if self.render_mode is None:
            return None
        return frames.frame(self._batch, 0)

    def _by_agent(self, values: Sequence[Any] | NDArray[Any]) -> dict[str, Any]:
        """Names a value for each seat, and keeps those of the agents that are still in."""
        named = dict(zip(self.possible_agents, values, strict=True))
        return {agent: named[agent] for agent in self.agents}

    def _infos(self) -> Infos:
        games = self._batch.games
        columns = games.scores().tolist(), games.lengths().tolist(), self._batch.action_masks()
        infos = []
        for score, length, mask in zip(*columns, strict=True):
            infos.append({"score": score, "length": length, "action_mask": mask})
        return self._by_agent(infos)


# PettingZoo's own environments are made by a function of this name.
parallel_env = SnakeParallelEnv
