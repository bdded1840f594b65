"""The Gymnasium environment of one game."""

import unittest
import warnings

import gymnasium
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AsyncVectorEnv, SyncVectorEnv
from gymnasium.wrappers import AddRenderObservation
from snake_env import CELL_PIXELS, COLOURS, PLANES, SnakeEnv
from support import RIGHT, UP, cells, hungry_steps, run_snake, verified


class Episodes(unittest.TestCase):
    def test_gymnasiums_checker_has_nothing_to_say(self):
        for flags in [["--size=10x9"], ["--level=doorways"], ["--rivals=1", "--keys", "--mines"]]:
            with warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(SnakeEnv(flags), skip_render_check=True)

    def test_in_the_arena_a_crash_costs_a_point_and_only_time_ends_the_game(self):
        env = SnakeEnv(["--preset=arena", "--time-limit=100"])
        env.reset(seed=1)
        steps = [env.step(UP) for _ in range(100)]
        self.assertIn(-1, [reward for _, reward, *_ in steps])
        self.assertEqual([has_ended for _, _, has_ended, *_ in steps], [False] * 99 + [True])

    def test_the_edge_ends_a_game_with_one_penalty(self):
        env = SnakeEnv(["--size=10x4", "--apple-every=1000"])
        planes, _ = env.reset(seed=1)
        self.assertEqual(cells(planes, "head"), {(5, 2)})
        steps = [env.step(UP)[1:3] for _ in range(4)]
        self.assertEqual(steps, [(0, False), (0, False), (-1, True), (0, True)])

    def test_a_long_game_is_cut_short(self):
        env = SnakeEnv(["--wrap"], max_steps=2)
        env.reset(seed=1)
        self.assertEqual([env.step(RIGHT)[3] for _ in range(2)], [False, True])

    def test_info_is_the_state_that_the_command_line_prints(self):
        flags = ["--size=12x12", "--rivals=1", "--shields", "--mines", "--speed-up"]
        env = SnakeEnv(flags)
        env.reset(seed=1)
        env.step(UP)
        state = env.step(RIGHT)[4]
        self.assertEqual(
            state, run_snake("simulate", *flags, "--moves=UR", "--seed", state["seed"])
        )

    def test_a_saved_episode_verifies(self):
        for flags in [["--level=gold-mine"], ["--preset=arena"], ["--size=9x9", "--swap-ends"]]:
            env = SnakeEnv(flags)
            for _, state in hungry_steps(env, 100):
                if state["step"] % 40 == 0:
                    self.assertEqual(verified(env.save_replay), state)

    def test_gymnasiums_own_vectors_go_on_when_only_one_game_has_a_winner(self):
        flags = ["--size=6x6", "--rivals=1", "--bonus"]
        for vector in [SyncVectorEnv, AsyncVectorEnv]:
            envs = vector([lambda: SnakeEnv(flags)] * 2)
            self.addCleanup(envs.close)
            envs.reset(seed=1)
            envs.action_space.seed(1)
            winners = {tuple(envs.step(envs.action_space.sample())[4]["winner"]) for _ in range(99)}
            self.assertLessEqual({(1, None), (None, 1), (None, None)}, winners)


class BadInput(unittest.TestCase):
    def test_bad_arguments_are_named(self):
        for arguments, cause in [
            ({"flags": ["--size=0x0"]}, "size"),
            ({"flags": ["--wrapp"]}, "--wrap'"),
            ({"flags": ["--level=no/such/file.txt"]}, "no/such/file.txt"),
            ({"flags": ["--autopilot"]}, "no snake to steer"),
            ({"max_steps": 0}, "max_steps must be 1 to"),
            ({"window": 4}, "window must be odd"),
            ({"window": 513}, "window must be 3 to 511"),
            ({"render_mode": "ansi"}, "render_mode must be"),
        ]:
            with self.assertRaisesRegex(ValueError, cause):
                SnakeEnv(**arguments)

    def test_flags_in_one_string_are_refused(self):
        with self.assertRaisesRegex(TypeError, "a list of words"):
            SnakeEnv("--size 6x6")

    def test_a_bad_action_is_named_and_plays_no_step(self):
        env = SnakeEnv()
        env.reset(seed=1)
        for action, cause in [
            (4, "0 to 3, not 4"),
            (-1, "0 to 3, not -1"),
            (1.5, "whole number"),
            (None, "whole number"),
            ([0, 1], "not 2"),
        ]:
            with self.assertRaisesRegex((ValueError, TypeError), cause):
                env.step(action)
        self.assertEqual(env.step(UP)[4]["step"], 1)


class Frames(unittest.TestCase):
    def make(self, *flags, **arguments):
        return gymnasium.make("Snake-v0", flags=flags, render_mode="rgb_array", **arguments)

    def test_gymnasiums_checker_accepts_them(self):
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            check_env(self.make("--size=10x9").unwrapped)

    def test_a_frame_shows_each_thing_on_its_cell_even_with_a_window(self):
        env = self.make("--level=garden", window=3)
        _, state = env.reset(seed=1)
        frame = env.render()
        self.assertEqual(
            frame.shape, (state["height"] * CELL_PIXELS, state["width"] * CELL_PIXELS, 3)
        )
        body = state["snakes"][0]["body"]
        shown = {"head": body[0], "apples": state["apples"][0], "walls": state["walls"][0]}
        for name, (x, y) in shown.items():
            self.assertEqual(tuple(frame[y * CELL_PIXELS, x * CELL_PIXELS]), COLOURS[name])

    def test_every_kind_of_thing_has_a_colour_of_its_own(self):
        things = PLANES[: PLANES.index("tails")]
        self.assertEqual(len({COLOURS[name] for name in things}), len(things))

    def test_the_smallest_board_gives_the_image_that_a_cnn_policy_needs(self):
        # Stable-Baselines3 asks for bytes from 0 to 255, and at least 36 pixels a side.
        env = AddRenderObservation(self.make("--size=4x4"))
        self.assertEqual(env.observation_space, gymnasium.spaces.Box(0, 255, (40, 40, 3), "uint8"))
        self.assertIn(env.reset(seed=1)[0], env.observation_space)
