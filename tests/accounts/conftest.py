import pytest


@pytest.fixture
def phone(new_visitor):
    return new_visitor()


@pytest.fixture
def laptop(new_visitor):
    return new_visitor()
