import pytest

from tests.groups.helpers import Circle


@pytest.fixture
def ann(new_visitor):
    """The founder."""
    return new_visitor()


@pytest.fixture
def group(ann):
    return Circle(ann)


@pytest.fixture
def ben(new_visitor, group):
    """A member."""
    ben = new_visitor()
    group.join(ben, "Ben")
    return ben


@pytest.fixture
def stranger(new_visitor):
    return new_visitor()
