"""The provider from C, under valgrind: no error, and nothing lost."""

from support import NATIVE, require, run
from support.builds import program


def test_the_evp_calls(ours):
    executable = program(NATIVE, "tests/provider/evp.c", link_flags=("-lcrypto", "-pthread"))
    valgrind = [require("valgrind"), "--quiet", "--error-exitcode=1", "--leak-check=full"]
    run([executable], env=ours.env)
    run([*valgrind, executable], env=ours.env | {"CYCLOTOME_BACKEND": "portable", "CYCLOTOME_TEST_SLOW": "1"})
