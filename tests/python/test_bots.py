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

import gymnasium
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AsyncVectorEnv, SyncVectorEnv
from gymnasium.wrappers import AddRenderObservation
from snake_env import CELL_PIXELS, COLOURS, PLANES, SnakeEnv

ROOT = Path(__file__).parents[2]
SNAKE = os.environ.get("SNAKE_BINARY", str(ROOT / "target/debug/snake"))
GREEDY = shlex.join([sys.executable, str(ROOT / "bots/greedy.py")])


class ExampleBot(unittest.TestCase):
    def test_it_eats_alone_on_a_wrapped_board_and_in_a_level(self):
        for flags in ["--size 17x15", "--size 10x9 --wrap", "--level garden"]:
            words = f"simulate --seed 1 --games 5 --max-steps 400 --summary {flags}".split()
            summary = json.loads(subprocess.check_output([SNAKE, *words, "--bot", GREEDY]))
            self.assertGreater(summary["seats"][0]["score"]["mean"], 4, flags)

    def test_it_plays_a_round_of_the_arena(self):
        words = ["simulate", "--seed=1", "--preset=arena", "--time-limit=300"]
        state = json.loads(subprocess.check_output([SNAKE, *words, "--bot", GREEDY]))
        self.assertEqual(state["step"], 300)
        self.assertGreater(state["snakes"][0]["score"], 10)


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

    def test_in_the_arena_a_crash_costs_a_point_and_only_time_ends_the_game(self):
        env = self.make("--preset=arena", "--time-limit=100")
        env.reset(seed=1)
        steps = [env.step(0) for _ in range(100)]
        self.assertIn(-1, [reward for _, reward, *_ in steps])
        self.assertEqual([has_ended for _, _, has_ended, *_ in steps], [False] * 99 + [True])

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


class Frames(unittest.TestCase):
    def make(self, *flags):
        env = gymnasium.make("Snake-v0", flags=flags, program=SNAKE, render_mode="rgb_array")
        self.addCleanup(env.close)
        return env

    def test_gymnasiums_checker_accepts_them(self):
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            check_env(self.make("--size=10x9").unwrapped)

    def test_a_frame_shows_each_thing_on_its_cell(self):
        env = self.make("--level=garden")
        _, state = env.reset(seed=1)
        frame = env.render()
        self.assertEqual(
            frame.shape, (state["height"] * CELL_PIXELS, state["width"] * CELL_PIXELS, 3)
        )
        body = state["snakes"][0]["body"]
        cells = {"head": body[0], "apples": state["apples"][0], "walls": state["walls"][0]}
        for name, (x, y) in cells.items():
            self.assertEqual(tuple(frame[y * CELL_PIXELS, x * CELL_PIXELS]), COLOURS[name])

    def test_every_plane_has_a_colour_of_its_own(self):
        self.assertEqual(len({COLOURS[name] for name in PLANES}), len(PLANES))

    def test_the_smallest_board_gives_the_image_that_a_cnn_policy_needs(self):
        # Stable-Baselines3 asks for bytes from 0 to 255, and at least 36 pixels a side.
        env = AddRenderObservation(self.make("--size=4x4"))
        self.assertEqual(env.observation_space, gymnasium.spaces.Box(0, 255, (40, 40, 3), "uint8"))
        self.assertIn(env.reset(seed=1)[0], env.observation_space)

    def test_an_unknown_render_mode_is_refused(self):
        with self.assertRaisesRegex(ValueError, "render_mode must be"):
            SnakeEnv(program=SNAKE, render_mode="ansi")


class Package(unittest.TestCase):
    def test_once_installed_it_is_made_by_its_id_from_any_folder(self):
        install = "-m pip install --quiet --no-index --no-deps --no-build-isolation --target ."
        program = (
            "import gymnasium, sys;"
            "env = gymnasium.make('snake_env:Snake-v0', program=sys.argv[1]);"
            "print(env.reset()[1]['width']);"
            "env.close()"
        )
        with tempfile.TemporaryDirectory() as folder:
            options = {"cwd": folder, "env": {**os.environ, "PYTHONPATH": folder}, "text": True}
            subprocess.check_output([sys.executable, *install.split(), ROOT / "bots"], **options)
            width = subprocess.check_output([sys.executable, "-c", program, SNAKE], **options)
        self.assertEqual(width, "10\n")
