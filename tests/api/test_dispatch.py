"""One x86-64 binary chooses a back end that the CPU has, on emulated CPUs that fault on anything else."""

from dataclasses import dataclass

import pytest

from api.test_every_call import test_each_call_gives_the_answer_of_the_model as check_answers
from caller.library import Library
from caller.scheme import Scheme
from support import NATIVE, Target
from support.targets import HOST_BACKENDS, IS_X86, cpu_runs

CPUS = {
    "qemu64": "portable",
    "max,-avx2": "portable",
    "max,-bmi2": "portable",
    "max,-bmi1,-bmi2": "portable",
    "max,-popcnt": "portable",
    "max,-xsave": "portable",  # AVX2 that the system does not save
    "max,-avx512f": "avx2",
}


@dataclass(frozen=True)
class Asking(Target):
    """Expects `backend` when the environment asks for `wanted`."""

    wanted: str = ""

    @property
    def env(self):
        return {"CYCLOTOME_BACKEND": self.wanted}


if IS_X86:

    @pytest.mark.parametrize("cpu", CPUS)
    def test_an_older_cpu_gets_code_that_it_can_run(cpu):
        config = NATIVE.but(cpu, runner=("qemu-x86_64", "-cpu", cpu))
        with Library(Asking(config, CPUS[cpu], wanted="avx512")) as library:
            for name in ("ML-KEM-768", "ML-DSA-44"):
                check_answers(Scheme(library, name))


@pytest.mark.parametrize("wanted", ["", "no such thing"])
def test_the_best_back_end_is_the_default(wanted):
    best = [backend for backend in HOST_BACKENDS if cpu_runs(backend)][-1]
    with Library(Asking(NATIVE, best, wanted=wanted)) as library:
        assert library.value("cyclotome_backend") == best
