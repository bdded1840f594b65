"""What the Python tests share. They run on the installed package, and the game in SNAKE_BINARY."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from snake_env import PLANES

ROOT = Path(__file__).parents[2]
SNAKE = os.environ.get("SNAKE_BINARY", str(ROOT / "target/debug/snake"))
WAYS = ["up", "down", "left", "right"]
UP, DOWN, LEFT, RIGHT = range(4)


def run_snake(*words):
    return json.loads(subprocess.check_output([SNAKE, *words]))


def verified(save_replay):
    """The last state of the replay that this function saves, as the game itself plays it."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "episode.replay"
        save_replay(path)
        return run_snake("verify", path)


def cells(planes, name):
    return {(x, y) for y, x in np.argwhere(planes[PLANES.index(name)]).tolist()}


def hungry_action(env, state, chance):
    """Mostly a safe move toward something to take, so that a game meets its mode's pieces."""
    allowed = np.flatnonzero(env.action_masks()).tolist()
    lures = [piece["cell"] for piece in state["pieces"] if piece["kind"] in ("key", "box")]
    lures += state["apples"]
    body = state["snakes"][0]["body"]
    if not lures or not body or chance.random() < 0.2:
        return allowed[chance.integers(len(allowed))]
    offsets = np.array([(0, -1), (0, 1), (-1, 0), (1, 0)])
    return min(allowed, key=lambda way: np.abs(offsets[way] + body[0] - lures[0]).sum())


def hungry_steps(env, count, seed=1):
    """Yields the planes and the state before each step, and starts again after each game."""
    chance = np.random.default_rng(seed)
    planes, state = env.reset(seed=seed)
    for _ in range(count):
        yield planes, state
        planes, _, is_over, is_cut_short, state = env.step(hungry_action(env, state, chance))
        if is_over or is_cut_short:
            planes, state = env.reset()
