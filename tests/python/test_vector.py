"""Many games in one call."""

import multiprocessing
import signal
import unittest

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from numpy.testing import assert_array_equal
from snake_env import PLANES, SnakeEnv, SnakeVectorEnv
from support import verified

FLAGS = ["--size=6x6", "--mines"]
GAMES = 8


def make(**arguments):
    return gymnasium.make_vec("snake_env:Snake-v0", num_envs=GAMES, flags=FLAGS, **arguments)


def moves(count):
    return np.random.default_rng(1).integers(0, 4, (count, GAMES))


def play(envs):
    return np.stack([envs.step(actions)[0] for actions in moves(50)])


class Steps(unittest.TestCase):
    def test_make_vec_gives_the_native_one(self):
        envs = make()
        self.assertIsInstance(envs, SnakeVectorEnv)
        self.assertIn(envs.reset(seed=1)[0], envs.observation_space)

    def test_it_plays_as_gymnasiums_own_vector_does_with_each_kind_of_autoreset(self):
        for mode in AutoresetMode:
            ours = make(max_steps=9, autoreset_mode=mode)
            theirs = SyncVectorEnv([lambda: SnakeEnv(FLAGS, 9)] * GAMES, autoreset_mode=mode)
            assert_array_equal(ours.reset(seed=3)[0], theirs.reset(seed=3)[0])
            for actions in moves(100):
                *our_arrays, our_info = ours.step(actions)
                *their_arrays, their_info = theirs.step(actions)
                for our_array, their_array in zip(our_arrays, their_arrays, strict=True):
                    assert_array_equal(our_array, their_array)
                assert_array_equal(our_info["step"], their_info["step"])
                scores = [snakes[0]["score"] for snakes in their_info["snakes"]]
                assert_array_equal(our_info["score"], scores)
                has_ended = our_arrays[2] | our_arrays[3]
                if mode == AutoresetMode.SAME_STEP:
                    for index in np.flatnonzero(has_ended):
                        last_planes = their_info["final_obs"][index]
                        assert_array_equal(our_info["final_obs"][index], last_planes)
                if mode == AutoresetMode.DISABLED and has_ended.any():
                    assert_array_equal(
                        ours.reset(options={"reset_mask": has_ended})[0],
                        theirs.reset(options={"reset_mask": has_ended})[0],
                    )

    def test_a_seed_gives_the_same_games_for_any_number_of_threads(self):
        played = []
        for threads in [1, 2, 5, None]:
            envs = make(threads=threads)
            envs.reset(seed=7)
            played.append(play(envs))
        for planes in played[1:]:
            assert_array_equal(planes, played[0])

    def test_gymnasiums_wrappers_read_its_info(self):
        statistics = gymnasium.wrappers.vector.RecordEpisodeStatistics(make())
        envs = gymnasium.wrappers.vector.DictInfoToList(statistics)
        envs.reset(seed=1)
        infos = [info for actions in moves(30) for info in envs.step(actions)[4]]
        ended = [info for info in infos if "episode" in info]
        self.assertGreater(len(ended), GAMES)
        for info in ended:
            self.assertEqual(info["episode"]["r"], info["score"] - 1)

    def test_bad_input_is_named_and_plays_no_step(self):
        for arguments, cause in [({"num_envs": 16_385}, "num_envs"), ({"threads": 0}, "threads")]:
            with self.assertRaisesRegex(ValueError, f"{cause} must be 1 to"):
                SnakeVectorEnv(**arguments)
        envs = make()
        envs.reset(seed=1)
        for actions, cause in [([0] * 7, "8 actions, not 7"), ([0] * 7 + [9], "0 to 3, not 9")]:
            with self.assertRaisesRegex(ValueError, cause):
                envs.step(actions)
        self.assertEqual(envs.step([0] * GAMES)[4]["step"].tolist(), [1] * GAMES)


class Mishaps(unittest.TestCase):
    def test_after_interrupts_it_is_in_step_with_its_games(self):
        envs = make()
        envs.reset(seed=1)
        actions = moves(1)[0]
        previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGALRM, previous)
        for delay in np.linspace(0.001, 0.004, 50):
            with self.assertRaises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, delay)
                while True:
                    envs.step(actions)
        planes, *_, info = envs.step(actions)
        for index in range(GAMES):
            state = verified(lambda path, index=index: envs.save_replay(index, path))
            self.assertEqual(info["step"][index], state["step"])
            x, y = state["snakes"][0]["body"][0]
            self.assertEqual(planes[index, PLANES.index("head"), y, x], 1)

    def test_a_forked_process_goes_on_with_the_same_games(self):
        envs = make(threads=2)
        envs.reset(seed=1)
        play(envs)
        forking = multiprocessing.get_context("fork")
        results = forking.Queue()
        child = forking.Process(target=lambda: results.put(play(envs)), daemon=True)
        child.start()
        assert_array_equal(results.get(timeout=60), play(envs))
        child.join()
