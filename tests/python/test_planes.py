"""The planes show what is on the board, and whatever kills."""

import copy
import unittest

import numpy as np
from snake_env import PLANES, SnakeEnv
from support import LEFT, RIGHT, ROOT, UP, WAYS, cells, hungry_steps


def modes_in_the_manual():
    table = (ROOT / "docs/rules.md").read_text().partition("## Modes")[2].partition("\n#")[0]
    return [line.split("`")[1] for line in table.splitlines() if line.startswith("| `")]


SOLO_GAMES = [
    *(f"--size=8x8 --{mode}" for mode in modes_in_the_manual()),
    "--size=6x6",
    "--size=6x6 --length=1",
    "--size=6x6 --grace",
    "--size=10x10 --shrink",
    "--size=9x9 --mines --statues --shields --poison",
    "--size=9x9 --mines --swap-ends --holes --wrap",
    "--level=wormholes",
]
CROWDS = ["--size=12x12 --rivals=3 --shrink", "--preset=arena --rivals=7"]


def deadly_ways(env):
    deadly = set()
    for action, way in enumerate(WAYS):
        state = copy.deepcopy(env).step(action)[4]
        if not state["snakes"][0]["alive"]:
            deadly.add(way)
    return deadly


def fatal_ways(planes):
    return {way for way in WAYS if cells(planes, f"fatal-{way}")}


def pieces(state, kind, **fields):
    found = set()
    for piece in state["pieces"]:
        if piece["kind"] == kind and fields.items() <= piece.items():
            found.add(tuple(piece["cell"]))
    return found


class WhatKills(unittest.TestCase):
    def test_alone_a_move_kills_exactly_when_its_plane_says_so(self):
        self.assertIn("--size=8x8 --mines", SOLO_GAMES)
        for flags in SOLO_GAMES:
            with self.subTest(flags):
                env = SnakeEnv(flags.split())
                for planes, state in hungry_steps(env, 250):
                    self.assertEqual(fatal_ways(planes), deadly_ways(env), state)

    def test_in_a_crowd_a_fatal_move_kills_and_only_another_snakes_move_adds_to_them(self):
        for flags in CROWDS:
            env = SnakeEnv(flags.split())
            for planes, state in hungry_steps(env, 250):
                if not state["snakes"][0]["alive"]:
                    continue
                fatal, deadly = fatal_ways(planes), deadly_ways(env)
                self.assertLessEqual(fatal, deadly, state)
                x, y = state["snakes"][0]["body"][0]
                # Another snake's tail stays if that snake eats.
                movers = cells(planes, "other-heads")
                movers |= cells(planes, "tails") & cells(planes, "others")
                if all(abs(x - other_x) + abs(y - other_y) > 2 for other_x, other_y in movers):
                    self.assertEqual(fatal, deadly, state)

    def test_the_mask_leaves_out_turning_back_and_dying(self):
        env = SnakeEnv(["--size=10x4", "--apple-every=1000"])
        env.reset(seed=1)
        self.assertEqual(env.action_masks().tolist(), [1, 1, 0, 1])
        env.step(UP)
        env.step(UP)
        self.assertEqual(np.flatnonzero(env.action_masks()).tolist(), [LEFT, RIGHT])


class WhatIsThere(unittest.TestCase):
    def test_planes_of_the_first_release_keep_their_places(self):
        first = "head neck body others apples bonus walls poison key lock statue mine box goal"
        self.assertEqual(PLANES[:17], (*first.split(), "shield", "warp", "portal"))

    def test_the_planes_agree_with_the_state_and_each_one_is_used(self):
        used = np.zeros(len(PLANES), bool)
        for flags in SOLO_GAMES + CROWDS:
            for planes, state in hungry_steps(SnakeEnv(flags.split()), 600):
                used |= planes.any(axis=(1, 2))
                for name, expected in self.expected_cells(state).items():
                    self.assertEqual(cells(planes, name), expected, (name, state))
        self.assertEqual([name for name in PLANES if not used[PLANES.index(name)]], [])

    def expected_cells(self, state):
        own, *rest = state["snakes"]
        bodies = [snake["body"] for snake in rest if snake["alive"]]
        listed = {
            "head": own["body"][:1],
            "neck": own["body"][1:2],
            "body": own["body"],
            "others": [cell for body in bodies for cell in body],
            "other-heads": [body[0] for body in bodies],
            "apples": state["apples"],
            "walls": state["walls"],
            "bonus": [state["bonus"]] if state["bonus"] else [],
        }
        expected = {name: set(map(tuple, found)) for name, found in listed.items()}
        for kind in "poison key lock statue mine box goal shield warp portal closing".split():
            expected[kind] = pieces(state, kind)
        expected["closes-next"] = pieces(state, "closing", fuse=1)
        shields = [piece for piece in state["pieces"] if piece["kind"] == "shield"]
        for way in WAYS:
            guarded = [shield["cell"] for shield in shields if way in shield["sides"]]
            expected[f"shield-{way}"] = set(map(tuple, guarded))
        return expected

    def test_a_tail_is_shown_only_if_it_will_move(self):
        grown = SnakeEnv(["--size=10x9"]).reset(seed=1)[0]
        self.assertEqual(cells(grown, "tails"), {(2, 4)})
        growing = SnakeEnv(["--size=10x9", "--length=20"]).reset(seed=1)[0]
        self.assertEqual(cells(growing, "tails"), set())

    def test_a_window_is_the_board_round_the_head(self):
        for flags, outside in [("--size=7x6 --mines", "constant"), ("--size=4x5 --wrap", "wrap")]:
            whole = hungry_steps(SnakeEnv(flags.split()), 100)
            windows = hungry_steps(SnakeEnv(flags.split(), window=11), 100)
            for (planes, state), (window, _) in zip(whole, windows, strict=True):
                x, y = state["snakes"][0]["body"][0]
                for name, plane, shown in zip(PLANES, planes, window, strict=True):
                    fill = {} if outside == "wrap" else {"constant_values": name == "walls"}
                    padded = np.pad(plane, 5, outside, **fill)
                    self.assertEqual(shown.tolist(), padded[y : y + 11, x : x + 11].tolist(), name)
