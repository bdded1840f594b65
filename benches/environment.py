"""What the Python package costs, beside EnvPool's Snake: `scripts/bench python`."""

import copy
import pickle
import resource
import time
from collections.abc import Callable
from typing import Any

import envpool
import gymnasium
import numpy as np
from snake_env.parallel import parallel_env

FLAGS = ["--size", "12x12"]
GAMES = 256
STEPS = 400
ROUNDS = 5


def cpu_seconds(work: Callable[[], object]) -> float:
    """Returns the CPU time of all this process's threads together."""
    start = time.process_time()
    work()
    return time.process_time() - start


def vector_rate(envs: Any, games: int, steps: int = STEPS) -> float:
    """Returns the steps for each second of CPU, with random moves."""
    moves = np.random.default_rng(1).integers(0, 4, (steps, games), np.int32)
    envs.reset()

    def play() -> None:
        for actions in moves:
            envs.step(actions)

    return games * steps / cpu_seconds(play)


def weigh() -> None:
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    vector_rate(gymnasium.make_vec("snake_env:Snake-v0", num_envs=1024, flags=FLAGS), 1024)
    after = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    # Linux counts in units of 1,024 bytes.
    print(f"1,024 games: {(after - before) * 1024 / 1e6:.0f} MB")


def compare_with_envpool() -> None:
    for threads in [1, None]:
        ours = gymnasium.make_vec("Snake-v0", num_envs=GAMES, flags=FLAGS, threads=threads)
        theirs = envpool.make_gymnasium("Snake-v1", num_envs=GAMES, num_threads=threads or 0)
        # The two take turns, so that other programs slow both alike.
        rounds = [[vector_rate(envs, GAMES) for envs in (ours, theirs)] for _ in range(ROUNDS)]
        our_rate, their_rate = np.median(rounds, axis=0)
        print(
            f"{GAMES} games, {threads or 'all'} threads: {our_rate:.0f} steps a second of CPU "
            f"against EnvPool's {their_rate:.0f}, {our_rate / their_rate:.1f} times"
        )


def time_other_rules() -> None:
    for flags, window in [
        ("--size 40x40 --mines --shields --apples 5", None),
        ("--size 256x256", 11),
        ("--preset arena", 15),
    ]:
        envs = gymnasium.make_vec("Snake-v0", num_envs=32, flags=flags.split(), window=window)
        print(f"32 games of {flags}, window {window}: {vector_rate(envs, 32):.0f} steps a second")


def time_one_game() -> None:
    env = gymnasium.make("Snake-v0", flags=FLAGS)
    env.reset(seed=1)
    moves = np.random.default_rng(1).integers(0, 4, 50_000)

    def play() -> None:
        for action in moves:
            _, _, is_terminated, is_truncated, _ = env.step(action)
            if is_terminated or is_truncated:
                env.reset()

    print(f"one game: {len(moves) / cpu_seconds(play):.0f} steps a second")


def time_copies() -> None:
    env = gymnasium.make("Snake-v0", flags=[*FLAGS, "--wrap"])
    env.reset(seed=1)
    for _ in range(1000):
        env.step(3)
    ways: dict[str, Callable[[object], object]] = {"deepcopy": copy.deepcopy, "pickle": pickled}
    for name, make_copy in ways.items():
        start = time.process_time()
        for _ in range(200):
            make_copy(env)
        print(f"{name} at step 1,000: {(time.process_time() - start) * 5:.2f} ms")


def pickled(env: object) -> object:
    return pickle.loads(pickle.dumps(env))


def time_arena_of_agents() -> None:
    env = parallel_env(["--preset", "arena", "--players", "32"], window=15)
    moves = np.random.default_rng(1).integers(0, 4, (STEPS, 32))
    env.reset(seed=1)

    def play() -> None:
        for actions in moves:
            env.step(dict(zip(env.agents, actions, strict=True)))

    print(f"an arena of 32 agents, window 15: {STEPS / cpu_seconds(play):.0f} steps a second")


# Memory comes first, since only the peak can be read.
weigh()
compare_with_envpool()
time_other_rules()
time_one_game()
time_copies()
time_arena_of_agents()
