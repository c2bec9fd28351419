"""A test that takes one of these runs on every target, and for every set of the kind."""

import pytest

from caller.library import running_library
from caller.scheme import Scheme
from model import KEMS, MLKEMS, SCHEMES, SIGS


@pytest.fixture
def library(target):
    return running_library(target)


@pytest.fixture(params=KEMS)
def kem(library, request):
    return Scheme(library, request.param)


@pytest.fixture(params=MLKEMS)
def mlkem(library, request):
    return Scheme(library, request.param)


@pytest.fixture(params=SIGS)
def dsa(library, request):
    return Scheme(library, request.param)


@pytest.fixture(params=SCHEMES)
def scheme(library, request):
    return Scheme(library, request.param)
