"""The example bot and the Gymnasium environment, against the program in SNAKE_BINARY."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import threading
import unittest
import warnings
from pathlib import Path

from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AsyncVectorEnv, SyncVectorEnv
from snake_env import PLANES, SnakeEnv

ROOT = Path(__file__).parents[2]
SNAKE = os.environ.get("SNAKE_BINARY", str(ROOT / "target/debug/snake"))
GREEDY = shlex.join([sys.executable, str(ROOT / "bots/greedy.py")])


class ExampleBot(unittest.TestCase):
    def test_it_eats_alone_on_a_wrapped_board_and_in_a_level(self):
        for flags in ["--size 17x15", "--size 10x9 --wrap", "--level garden"]:
            words = f"simulate --seed 1 --games 5 --max-steps 400 --summary {flags}".split()
            summary = json.loads(subprocess.check_output([SNAKE, *words, "--bot", GREEDY]))
            self.assertGreater(summary["seats"][0]["score"]["mean"], 4, flags)


class Environment(unittest.TestCase):
    def make(self, *flags, **options):
        env = SnakeEnv(flags, program=SNAKE, **options)
        self.addCleanup(env.close)
        return env

    def test_gymnasiums_checker_has_nothing_to_say(self):
        for flags in [["--size=10x9"], ["--level=doorways"], ["--rivals=1", "--keys", "--mines"]]:
            with warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(self.make(*flags), skip_render_check=True)

    def test_the_edge_ends_a_game_with_a_penalty(self):
        env = self.make("--size=10x4", "--apple-every=1000")
        board, _ = env.reset(seed=1)
        self.assertEqual(board[PLANES.index("head")].nonzero(), ([2], [5]))
        steps = [env.step(0)[1:4] for _ in range(3)]
        self.assertEqual(steps, [(0, False, False), (0, False, False), (-1, True, False)])

    def test_a_long_game_is_cut_short(self):
        env = self.make("--wrap", max_steps=2)
        env.reset(seed=1)
        self.assertEqual([env.step(3)[3] for _ in range(2)], [False, True])

    def test_bad_flags_raise_an_error(self):
        with self.assertRaisesRegex(RuntimeError, "exited with 2"):
            SnakeEnv(["--size=0x0"], program=SNAKE)

    def test_it_closes_while_forked_workers_hold_its_pipes(self):
        env = self.make()
        workers = AsyncVectorEnv([lambda: SnakeEnv(program=SNAKE)] * 2, context="fork")
        self.addCleanup(workers.close)
        closing = threading.Thread(target=env.close)
        closing.start()
        closing.join(timeout=30)
        self.assertFalse(closing.is_alive())

    def test_closing_saves_the_replay_that_the_flags_ask_for(self):
        with tempfile.TemporaryDirectory() as folder:
            replay = Path(folder) / "last.replay"
            env = self.make(f"--record={replay}")
            env.reset(seed=1)
            *_, state = env.step(0)
            env.close()
            self.assertEqual(json.loads(subprocess.check_output([SNAKE, "verify", replay])), state)

    def test_vector_environments_go_on_when_only_one_game_has_a_winner(self):
        flags = ["--size=6x6", "--rivals=1", "--bonus"]
        for vector in [SyncVectorEnv, AsyncVectorEnv]:
            envs = vector([lambda: SnakeEnv(flags, program=SNAKE)] * 2)
            self.addCleanup(envs.close)
            envs.reset(seed=1)
            envs.action_space.seed(1)
            winners = {tuple(envs.step(envs.action_space.sample())[4]["winner"]) for _ in range(99)}
            self.assertLessEqual({(1, None), (None, 1), (None, None)}, winners)
