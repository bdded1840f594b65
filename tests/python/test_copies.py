"""`copy.deepcopy` and `pickle` in mid-game."""

import copy
import pickle
import shutil
import tempfile
import unittest
from pathlib import Path

import gymnasium
import numpy as np
from numpy.testing import assert_array_equal
from snake_env import SnakeEnv
from snake_env.parallel import parallel_env
from support import ROOT, UP, hungry_action, hungry_steps, verified


def pickled(env):
    return pickle.loads(pickle.dumps(env))


class Copies(unittest.TestCase):
    def test_a_copy_plays_on_as_the_original_does_and_leaves_it_alone(self):
        for make_copy in [copy.deepcopy, pickled]:
            for flags in [
                "--size=9x9 --mines --poison --wings",
                "--size=14x14 --rivals=2 --rival-skill=hard",
                "--preset=arena --rivals=9",
            ]:
                env = SnakeEnv(flags.split())
                *_, (_, state) = hungry_steps(env, 40)
                twin = make_copy(env)
                make_copy(env).step(UP)
                self.assert_same_future(env, twin, state)

    def assert_same_future(self, env, twin, state):
        chance = np.random.default_rng(2)
        for _ in range(60):
            action = hungry_action(env, state, chance)
            planes, *results = env.step(action)
            twin_planes, *twin_results = twin.step(action)
            assert_array_equal(planes, twin_planes)
            self.assertEqual(results, twin_results)
            state = results[-1]
        self.assertEqual(verified(twin.save_replay), state)
        self.assertEqual(env.reset()[1], twin.reset()[1])

    def test_a_pickle_carries_its_level(self):
        with tempfile.TemporaryDirectory() as folder:
            level = shutil.copy(ROOT / "assets/levels/garden.txt", Path(folder) / "mine.txt")
            env = SnakeEnv(["--level", level])
        env.reset(seed=1)
        self.assertEqual(pickled(env).step(UP)[4], env.step(UP)[4])

    def test_wrapped_vector_and_parallel_environments_are_copied_too(self):
        for make_copy in [copy.deepcopy, pickled]:
            for env, action in [
                (gymnasium.make("Snake-v0"), UP),
                (gymnasium.make_vec("Snake-v0", num_envs=3), [UP] * 3),
                (parallel_env(), {"snake_0": UP, "snake_1": UP}),
            ]:
                env.reset(seed=1)
                env.step(action)
                twin = make_copy(env)
                for _ in range(7):
                    np.testing.assert_equal(twin.step(action), env.step(action))
