import pytest

from browser.app.steps import Visitor, deal_short_games


@pytest.fixture
def new_visitor(new_context):
    """Someone with a browser profile of their own, to whom every deal is a win in three."""

    def make(**options):
        context = new_context(reduced_motion="reduce", **options)
        deal_short_games(context)
        return Visitor(context.new_page())

    return make


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()
