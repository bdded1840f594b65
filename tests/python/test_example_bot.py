"""The example bot."""

import shlex
import sys
import unittest

from support import ROOT, run_snake

GREEDY = shlex.join([sys.executable, str(ROOT / "bots/greedy.py")])


class ExampleBot(unittest.TestCase):
    def test_it_eats_alone_on_a_wrapped_board_and_in_a_level(self):
        for flags in ["--size 17x15", "--size 10x9 --wrap", "--level garden"]:
            words = f"simulate --seed 1 --games 5 --max-steps 400 --summary {flags}".split()
            summary = run_snake(*words, "--bot", GREEDY)
            self.assertGreater(summary["seats"][0]["score"]["mean"], 4, flags)

    def test_it_plays_a_round_of_the_arena(self):
        words = ["simulate", "--seed=1", "--preset=arena", "--time-limit=300"]
        state = run_snake(*words, "--bot", GREEDY)
        self.assertEqual(state["step"], 300)
        self.assertGreater(state["snakes"][0]["score"], 10)
