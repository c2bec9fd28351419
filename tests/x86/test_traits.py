import pytest

from support import all_targets


@pytest.mark.parametrize("wide", [target for target in all_targets() if target.backend == "avx512"], ids=str)
def test_kernels_for_other_avx512_cpus_agree(wide):
    wide.check("tests/x86/test_traits.c")
