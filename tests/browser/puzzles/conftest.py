import pytest

from browser.puzzles.steps import Solver

PHONE = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}


@pytest.fixture
def new_solver(new_context):
    return lambda **options: Solver(new_context(**PHONE, **options).new_page())
