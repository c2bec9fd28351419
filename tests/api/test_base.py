"""The calls that belong to no scheme, and the registry."""

import re

from caller.library import Rng, blank
from caller.prototypes import Status
from caller.scheme import family, prefixes
from model import KEMS, SIGS
from support import ROOT


def test_each_status_has_its_own_message(library):
    messages = [library.value("cyclotome_strerror", status=number) for number in (*Status, 31)]
    assert all(messages)
    assert len(set(messages)) == len(messages)


def test_the_version_is_that_of_the_header(library):
    header = (ROOT / "include/cyclotome/base.h").read_text()
    assert library.value("cyclotome_version") == re.search(r'CYCLOTOME_VERSION "(.*)"', header)[1]


def test_random_passes_on_what_the_generator_gives(library):
    given = library.call("cyclotome_random", out=blank(5), len=5, rng=Rng(b"bytes"))
    assert (given.status, given.out) == (Status.OK, b"bytes")
    failed = library.call("cyclotome_random", out=blank(5), len=5, rng=Rng(b"bytes", fails_at=1))
    assert (failed.status, failed.out) == (Status.RNG_FAILED, bytes(5))
    assert library.call("cyclotome_random", out=None, len=5, rng=None).status == Status.BAD_ARGUMENT


def test_the_system_generator_fills_a_long_buffer_to_its_end(library):
    result = library.call("cyclotome_random", out=blank(100_000), len=100_000, rng=None)
    assert result.status == Status.OK
    assert blank(16) not in result.out


def test_wipe_zeroes_exactly_what_it_is_given(library):
    for size in (0, 1, 31, 1000):
        assert library.call("cyclotome_wipe", memory=blank(size + 1), len=size).memory == bytes(size) + blank(
            1
        )


def test_the_registry_lists_every_set_once(library):
    for kind, parameter, sets in (("kem", "kem", KEMS), ("sig", "scheme", SIGS)):
        found = [library.value(f"cyclotome_{kind}_at", index=i) for i in (*range(len(sets) + 1), 1 << 63)]
        names = [library.value(f"cyclotome_{kind}_name", **{parameter: each}) for each in found]
        assert sorted(names[:-2]) == sorted(sets)
        assert found[-2:] == [0, 0]


def test_a_set_is_found_by_its_whole_name_in_any_case(scheme):
    def find(name, kind=family(scheme.name)):  # noqa: B008
        return scheme.library.value(f"cyclotome_{kind}_find", name=name and name.encode() + b"\0")

    assert find(scheme.name.lower()) == find(scheme.name.upper()) == scheme.descriptor != 0
    assert not any(map(find, (None, "\0", scheme.name[:-1], scheme.name + "0", " " + scheme.name)))
    assert scheme.name[-1].isalpha() or not find(scheme.name[:-1] + chr(ord(scheme.name[-1]) ^ 32))
    assert not find(scheme.name, "sig" if scheme.name in KEMS else "kem")


def test_a_set_describes_itself(scheme):
    words = {"pk": "public_key", "sk": "secret_key", "ct": "ciphertext", "sig": "signature"}
    sizes = {f"{words[name]}_size": size for name, size in scheme.model.sizes.items()}
    sizes |= {"seed_size": scheme.model.seed_size} | (
        {"shared_secret_size": 32} if scheme.name in KEMS else {}
    )
    assert {name: scheme.property(name) for name in sizes} == sizes
    assert scheme.property("name") == scheme.name
    assert scheme.property("specification").startswith("FIPS") == scheme.model.standard
    for name in (*sizes, "name", "specification", "prepared_public_key_size", "prepared_secret_key_size"):
        assert not scheme.library.value(prefixes(scheme.name)[0] + name, kem=None, scheme=None)
