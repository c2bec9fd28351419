import re

import pytest


def test_the_tree_names_the_ring_and_its_steps(cyclotome):
    lines = cyclotome('plan --q 4591 --modulus "X**761 - X - 1"').decode().splitlines()
    assert lines[0].startswith("ring: Z_4591[x] / (x^761 - x - 1), by tuned/")
    assert lines[1].startswith("`- tuned multiplier: ")


def test_compare_times_each_strategy_that_fits(cyclotome):
    text = cyclotome(
        "plan --q 2^32 --modulus x^64+1 --small 3 --strategy crt/32bit/radix2 --compare"
    ).decode()
    assert "right operands within 3, by crt/32bit/radix2/wrapped" in text
    rows = re.findall(r"^(crt/\S+) +\d+ +([\d.]+)$", text, re.M)
    assert [name for name, _ in rows] == ["crt/32bit/radix2/wrapped", "crt/32bit/radix2/sparse"]
    assert all(float(time) > 0 for _, time in rows)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--q 17", "--modulus is missing"),
        ("--modulus x", "--q is missing"),
        ("--q 1 --modulus x", "from 2 to 2^62"),
        ("--q 2^64 --modulus x", "from 2 to 2^62"),
        ("--q 18446744073709551633 --modulus x", "from 2 to 2^62"),
        ("--q 1.5 --modulus x", "not a whole number"),
        ("--q 17 --modulus 2x^2+1", "monic"),
        ("--q 17 --modulus x^2+y", "character 5"),
        ("--q 17 --modulus x^131073", "131072"),
        ("--q 17 --modulus x^4+1 --strategy toom-cook", "--compare lists them"),
    ],
)
def test_a_bad_ring_is_refused(cyclotome, options, words):
    cyclotome.refuses(f"plan {options}", words)
