"""Some AVX-512 kernels are chosen by the CPU's traits. These runs give the others the same tests."""

import pytest

from support import all_targets

PROGRAMS = ["r3329_coding", "r8380417_coding", "r8380417_multiply", "keccak", "lanes"]
WIDE = [t for t in all_targets() if t.backend == "avx512" and t.config.name in ("native", "simde")]


@pytest.mark.parametrize("target", WIDE, ids=str)
@pytest.mark.parametrize("name", PROGRAMS)
def test_the_kernels_that_other_cpus_choose_pass(name, target):
    executable = target.build(f"tests/kernels/test_{name}.c")
    assert "other traits" in target.run(executable, env={"CYCLOTOME_TEST_OTHER_TRAITS": "1"}).stderr
