"""Threads race to choose the back end and then share keys and plans, under ThreadSanitizer."""

import pytest

from support import ROOT, Config, Target
from support.builds import CLANG, LARGE_RINGS, NATIVE, ROLLED
from support.mutants import Mutant
from support.targets import HOST_BACKENDS, idle_code

# clang's runtime copes with any amount of address randomisation; that of gcc 12 does not.
TSAN = Config(
    "tsan",
    CLANG,
    ("-O1", "-g1", "-fsanitize=thread", *ROLLED),
    link_flags=("-pthread",),
    borrows=((LARGE_RINGS, NATIVE), *idle_code()),
)
WHOLE = TSAN.but("whole-tsan", borrows=idle_code(), long=True)
SOURCE, RSA_KEY = "tests/api/test_threads.c", ROOT / "tests/keyfile/samples/RSA-2048.expanded.pem"


@pytest.mark.parametrize("backend", HOST_BACKENDS)
@pytest.mark.parametrize("config", [TSAN, WHOLE], ids=lambda config: config.name)
def test_threads_share_nothing_that_is_written(config, backend):
    Target(config, backend).check(SOURCE, only=[RSA_KEY])


def test_the_sanitizer_catches_planted_shared_state():
    target = Target(TSAN, "portable")
    mutant = Mutant(
        "base/ct.c", r"(void cy_copy_if\([^)]*\)\s*\{)", r"\1 static volatile int calls; calls++;"
    )
    result = target.run(target.build(SOURCE, objects=mutant.objects(TSAN)), RSA_KEY, check=False)
    assert result.returncode != 0
    assert "data race" in result.stderr
