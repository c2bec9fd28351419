"""The IETF's example keys. These tests exist only when CYCLOTOME_VECTORS names their directory."""

from caller.prototypes import Status
from keyfile.formats import ARCS, key
from keyfile.loader import assert_refused, expected, load
from support import vectors

__test__ = vectors() is not None

ENDINGS = {
    "seed": "-seed.priv",
    "expanded": "-expanded.priv",
    "both": "-both.priv",
    "public": ".pub",
    "certificate": ".crt",
}


def example(name):
    (path,) = vectors().glob(f"lamps/*/{name}")
    return path.read_bytes()


def test_the_examples_are_read_and_written_back(target):
    files = {(name, form): example(name + ending) for name in ARCS for form, ending in ENDINGS.items()}
    for (name, form), found in load(target, files, save=True).items():
        assert found == expected(key(name), form)
        assert form == "certificate" or found.saved[form, "pem"].split() == files[name, form].split()


def test_each_bad_example_is_refused_for_its_reason(target):
    seed, parts = "does not match the seed", "do not belong together"
    reasons = {"ML-KEM-512-1": seed, "ML-KEM-512-2": parts, "ML-KEM-512-3": parts, "ML-KEM-512-4": seed}
    reasons |= {"ML-DSA-44-1": seed, "ML-DSA-44-2": parts, "ML-DSA-44-3": parts}
    cases = {
        name: (example(f"bad-{name}.priv"), Status.KEY_INCONSISTENT, why) for name, why in reasons.items()
    }
    assert_refused(target, cases)
