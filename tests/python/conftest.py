import importlib
import sys

import pytest

from support.packages import site


@pytest.fixture(scope="session")
def cy():
    """The package, as installed from its wheel."""
    sys.path.insert(0, str(site()))
    return importlib.import_module("cyclotome")
