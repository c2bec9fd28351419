from api.targets import SANITIZED
from support import Target


def test_cut_and_mutated_files_under_the_sanitizers():
    Target(SANITIZED, "portable").check("tests/keyfile/test_damage.c")
