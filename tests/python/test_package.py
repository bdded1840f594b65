"""The wheel in SNAKE_WHEEL, as a user installs it."""

import os
import subprocess
import sys
import tempfile
import unittest
import venv
from pathlib import Path

PROGRAM = """
import gymnasium
env = gymnasium.make("snake_env:Snake-v0", flags=["--level", "garden"])
env.reset(seed=1)
envs = gymnasium.make_vec("snake_env:Snake-v0", num_envs=3)
envs.reset(seed=1)
print(env.step(0)[4]["step"], envs.step([0, 1, 3])[0].shape)
"""


class Wheel(unittest.TestCase):
    def test_it_works_in_a_fresh_virtual_environment_with_no_game_on_the_path(self):
        with tempfile.TemporaryDirectory() as folder:
            venv.create(folder)
            python = Path(folder) / "bin/python"
            pip = [sys.executable, "-m", "pip", "--python", python, "--disable-pip-version-check"]
            subprocess.check_call([*pip, "install", "--quiet", os.environ["SNAKE_WHEEL"]])
            printed = subprocess.check_output([python, "-c", PROGRAM], cwd=folder, env={})
        self.assertEqual(printed, b"1 (3, 34, 9, 10)\n")

    def test_the_stubs_describe_the_native_module(self):
        check = [sys.executable, "-m", "mypy.stubtest", "snake_env._native"]
        with tempfile.TemporaryDirectory() as folder:
            result = subprocess.run(check, cwd=folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout)
