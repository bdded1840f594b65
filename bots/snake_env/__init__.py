"""Snake as a Gymnasium environment. `snake_env.parallel` has the one for PettingZoo."""

import gymnasium

from snake_env._native import PLANES
from snake_env.frames import CELL_PIXELS, COLOURS
from snake_env.single import SnakeEnv
from snake_env.vector import SnakeVectorEnv

__all__ = ["CELL_PIXELS", "COLOURS", "PLANES", "SnakeEnv", "SnakeVectorEnv"]

gymnasium.register(
    "Snake-v0", entry_point="snake_env:SnakeEnv", vector_entry_point="snake_env:SnakeVectorEnv"
)
