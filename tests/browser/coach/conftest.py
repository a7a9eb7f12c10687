import pytest

from browser.coach.steps import Pupil


@pytest.fixture
def new_pupil(new_context):
    return lambda **options: Pupil(new_context(reduced_motion="reduce", **options).new_page())


@pytest.fixture
def pupil(new_pupil):
    return new_pupil()
