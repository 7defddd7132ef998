"""Seeded random use of every mode. Nothing raises, and the picture is a fresh jump's."""

import random

import pytest

from tests.driver import App
from tests.random_use import PHONES, opening_flags, use_at_random


def random_use(seed, actions, folder, largest_counted):
    chance = random.Random(seed)
    flags = opening_flags(seed, chance)
    by_touch = seed % 5 == 4 and "--program" not in flags
    app = App(flags, PHONES[0] if by_touch else (1600, 900), settled=False, by_touch=by_touch)
    use_at_random(app, chance, actions, folder, largest_counted)


@pytest.mark.parametrize(
    "seed", [0, 9, *(pytest.param(e, marks=pytest.mark.thorough) for e in range(1, 16) if e != 9)]
)
def test_random_use(seed, tmp_path):
    random_use(seed, 400, tmp_path, largest_counted=8)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 300))
def test_two_hundred_thousand_actions(seed, tmp_path):
    random_use(seed, 1000, tmp_path, largest_counted=13)
