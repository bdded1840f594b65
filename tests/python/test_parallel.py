"""Several agents in one game."""

import contextlib
import io
import unittest

from pettingzoo.test import parallel_api_test, parallel_seed_test
from snake_env.parallel import parallel_env
from support import DOWN, UP, cells, verified

VERSUS = ["--size=12x12", "--players=3", "--rivals=1"]
ARENA = ["--preset=arena", "--players=8", "--time-limit=150"]


class Agents(unittest.TestCase):
    def test_pettingzoos_own_tests_pass_in_versus_and_the_arena(self):
        for flags, window in [(VERSUS, None), (ARENA, 9)]:
            with contextlib.redirect_stdout(io.StringIO()) as report:
                parallel_api_test(parallel_env(flags, window=window), num_cycles=200)
            self.assertIn("Passed", report.getvalue())
            parallel_seed_test(lambda flags=flags: parallel_env(flags))

    def test_each_agent_sees_its_own_snake_and_the_other(self):
        planes, _ = parallel_env().reset(seed=1)
        first, second = planes["snake_0"], planes["snake_1"]
        self.assertEqual(len(cells(first, "body")), 4)
        self.assertEqual(cells(first, "body"), cells(second, "others"))
        self.assertEqual(cells(first, "other-heads"), cells(second, "head"))

    def test_an_agent_leaves_when_its_snake_dies_and_the_episode_verifies(self):
        env = parallel_env(["--size=20x20", "--players=3"])
        env.reset(seed=1)
        last_rewards, counts = {}, set()
        while env.agents:
            last_rewards |= env.step(dict.fromkeys(env.agents, UP))[1]
            counts.add(len(env.agents))
        self.assertEqual(counts, {3, 2, 0})
        state = verified(env.save_replay)
        expected = [0 if snake["alive"] else -1 for snake in state["snakes"]]
        self.assertEqual(list(last_rewards.values()), expected)

    def test_a_missing_or_unknown_agent_is_named(self):
        env = parallel_env()
        env.reset(seed=1)
        with self.assertRaisesRegex(ValueError, "snake_1 has no action"):
            env.step({"snake_0": UP})
        with self.assertRaisesRegex(ValueError, "no agent 'snake_2'"):
            env.step({"snake_0": UP, "snake_1": DOWN, "snake_2": UP})
