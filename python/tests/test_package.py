import importlib.metadata
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np

import lozenge
from rig import ROOT

MANUAL = (ROOT / "docs/python.md").read_text()


def python(*arguments, cwd=None):
    run = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, cwd=cwd)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def test_the_installed_wheel_is_abi3_and_typed():
    wheel = importlib.metadata.distribution("lozenge")
    assert "Tag: cp311-abi3-" in wheel.read_text("WHEEL")
    assert {"lozenge/py.typed", "lozenge/_native.pyi"} <= set(map(str, wheel.files))
    assert lozenge.__file__ == str(wheel.locate_file("lozenge/__init__.py"))


def test_the_stubs_agree_with_the_native_module(tmp_path):
    # With the rest of the package beside it, mypy would read all of NumPy first.
    (tmp_path / "lozenge").mkdir()
    (tmp_path / "lozenge/__init__.pyi").touch()
    shutil.copy(Path(lozenge.__file__).with_name("_native.pyi"), tmp_path / "lozenge")
    python("-m", "mypy.stubtest", "lozenge._native", cwd=tmp_path)


def test_the_manuals_examples_run(tmp_path):
    *offline, bot = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    assert bot == (ROOT / "python/examples/bot.py").read_text()
    assert offline
    python("-c", "\n".join(offline), cwd=tmp_path)


def test_the_manual_names_every_part_of_every_observation():
    for game in lozenge.games():
        env = lozenge.env(game)
        section = MANUAL.split(f"### `{game}`")[1].split("\n#")[0]
        listed = re.findall(
            r"`(\w+)`", "".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
        )
        assert listed == list(env.parts(env.last()[0]["observation"]))


def test_the_example_learns_which_way_to_go(monkeypatch):
    """Its whole training would take minutes in an unoptimised build, so these games are short."""
    monkeypatch.syspath_prepend(ROOT / "python/examples")
    example = importlib.import_module("train")
    monkeypatch.setattr(example, "GAMES_AN_AGENT", 1)
    env = lozenge.env("combat", preset="classic", max_turns=10)
    *_, (weights, _) = example.train(env, 2, np.random.default_rng(0))
    untrained, trained = (
        example.play(env, it, example.FRESH_SEEDS)[1] for it in (0 * weights, weights)
    )
    assert trained > untrained + 15
