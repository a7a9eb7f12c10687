import pytest

from browser.app.steps import Visitor


@pytest.fixture
def new_visitor(new_context):
    """Someone with a browser profile of their own, and no animations to wait for."""
    return lambda **options: Visitor(new_context(reduced_motion="reduce", **options).new_page())


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()
