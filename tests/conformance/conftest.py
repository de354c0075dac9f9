"""A test that takes one of these fixtures is run on every battle."""

import pytest

from tests.conformance.cases import CASES, PLAIN, SHIPPED
from tests.toy.fixtures import toy
from tests.ui.fixtures import sit

__all__ = ["sit", "toy"]


def _name(case):
    return case.name


@pytest.fixture(params=CASES, ids=_name)
def case(request, toy):
    """Each shipped scenario as written and under its other options, and the test-only battle."""
    return request.param


@pytest.fixture(params=PLAIN, ids=_name)
def plain_case(request, toy):
    """The same, without the other options."""
    return request.param


@pytest.fixture(params=SHIPPED, ids=_name)
def shipped_case(request):
    """Each shipped scenario as written: the battles that have a window."""
    return request.param
