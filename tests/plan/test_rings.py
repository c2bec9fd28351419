"""Every strategy of hundreds of rings against two oracles, and the same under a taint checker."""

import functools
import re

import pytest

from ct import checkers
from plan import cases
from support import NATIVE, ROOT, Target, all_targets
from support.builds import generated_file
from support.mutants import Mutant

RUNNER = "tests/plan/runner.c"


@functools.cache
def words(case):
    return case.words()


def run(target, chosen, executable=None, **options):
    given = b"".join(map(words, chosen))
    return target.run(executable or target.build(RUNNER), input=given, text=False, **options)


def strategies_run(target, chosen):
    backend, *lines = run(target, chosen).stdout.decode().splitlines()
    assert (backend, len(lines)) == (target.backend, len(chosen))
    return [line.split() for line in lines]


def sampled(target, group, step):
    return list(group())[:: step if target.slow else 1]


def parts(lines):
    return {part for names in lines for name in names for part in name.split("/")}


def test_moduli_either_side_of_every_power_of_two(target):
    found = parts(strategies_run(target, sampled(target, cases.every_width, 23)))
    assert found >= {
        "crt",
        "32bit",
        "64bit",
        "radix3",
        "radix5",
        "schoolbook",
        "sparse",
        "barrett",
        "wrapped",
    }


def test_primes_either_side_of_every_limit_of_a_lane(target):
    assert "ntt" in parts(strategies_run(target, sampled(target, cases.every_prime, 37)))


def test_each_engine_at_its_largest_modulus(target):
    found = parts(strategies_run(target, list(cases.every_engine())))
    assert found >= {"toom-cook", "vandermonde", *cases.GRID}
    assert ("16bit" in found) == (target.backend != "portable")
    assert "52bit" in found or target.config.name != "simde"


def test_rader_bruun_and_schoenhage_compose_at_every_limit_of_a_lane(target):
    lines = strategies_run(target, sampled(target, cases.grid, 29))
    methods = {name.rpartition("/")[0] for names in lines for name in names}
    outer = ("", "good-thomas/", "rader/")
    every = {f"{a}{b}{c}".strip("/") for a in outer for b in ("", "schoenhage/") for c in ("", "bruun")}
    assert methods if target.slow else methods == every - {""} | {"nussbaumer", "nussbaumer/bruun"}


def test_the_schemes_rings_get_their_tuned_multipliers(target):
    chosen = [case.by_default() if target.slow else case for case in cases.tuned()]
    assert {names[0].split("/")[0] for names in strategies_run(target, chosen)} == {"tuned"}


@pytest.mark.parametrize("target", [Target(NATIVE, name) for name in checkers.HOST_BACKENDS], ids=str)
def test_large_degrees(target):
    found = parts(strategies_run(target, [*cases.larger(), *cases.vandermonde(), *cases.largest()]))
    assert found >= {"vandermonde", *cases.GRID}


@pytest.mark.long
@pytest.mark.parametrize("target", [target for target in all_targets() if target.slow], ids=str)
def test_emulated_back_ends_on_the_rings_that_their_samples_leave_out(target):
    strategies_run(target, [*cases.every_width(), *cases.every_prime(), *cases.grid(), *cases.tuned()])


@pytest.mark.parametrize("target", checkers.cells(), ids=str)
def test_no_branch_or_address_depends_on_an_element(target):
    strategies_run(target, [*cases.every_engine(), *(case.by_default() for case in cases.tuned())])


def test_the_cases_catch_a_missing_fold_and_a_missing_prime():
    target = Target(NATIVE, "portable")
    for mutant in (
        Mutant("plan/channel.c", r"out->bound \+ product > room &&", "0 &&"),
        Mutant("plan/methods/ntt.c", r"factors\[\] = \{\s*2,", "factors[] = {1,"),
    ):
        executable = target.build(RUNNER, objects=mutant.objects(NATIVE))
        assert re.search(
            b"not true: equal", run(target, list(cases.every_width()), executable, check=False).stdout
        )


def test_the_manuals_example_runs():
    source = re.search(r"^```c\n(.*?)^```", (ROOT / "docs/plan.md").read_text(), re.M | re.S)[1]
    target = Target(NATIVE, "portable")
    target.run(target.build(generated_file("plan_example.c", source)))
