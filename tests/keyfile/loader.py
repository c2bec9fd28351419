"""Hands files to the library on a target, all in one process."""

from dataclasses import dataclass, field
from itertools import product

from caller.prototypes import Status
from keyfile.formats import SEEDED_FORMS

# In the order of their numbers in keyfile.h, from 1.
FORMS = (
    "public",
    "seed",
    "expanded",
    "both",
    "private",
    "certificate",
    "bare-seed",
    "bare-expanded",
    "keypair",
    "pkcs1-public",
    "pkcs1-private",
)
ENCODINGS = ("pem", "der")


@dataclass
class Loaded:
    status: Status
    scheme: str = ""
    form: str = ""
    encoding: str = ""
    pk: bytes = b""
    seed: bytes = b""
    sk: bytes = b""
    reason: str = field(default="", compare=False)
    saved: dict = field(default_factory=dict, compare=False, repr=False)  # by form and encoding


def parse(line):
    status, reason, scheme, form, encoding, *rest = line.split("|")
    values = [Status(int(text[1:])) if text.startswith("!") else bytes.fromhex(text) for text in rest]
    names = ("", *FORMS)[int(form)], ("", *ENCODINGS)[int(encoding)]
    saved = dict(zip(product(FORMS, ENCODINGS), values[3:]))
    return Loaded(Status(int(status)), scheme, *names, *values[:3], reason, saved)


def load(target, files, private=False, save=False):
    """Maps each name in `files` to what became of its contents."""
    mode = b"p" if private else b"s" if save else b"l"
    records = b"".join(mode + len(data).to_bytes(3, "big") + data for data in files.values())
    output = target.run(target.build("tests/keyfile/loader.c"), input=records, text=False).stdout
    backend, *lines = output.decode().splitlines()
    assert backend == target.backend
    return dict(zip(files, map(parse, lines), strict=True))


def expected(key, form, encoding="pem"):
    seed = key.seed if form in SEEDED_FORMS else b""
    sk = b"" if form in ("public", "certificate") else key.sk
    return Loaded(Status.OK, key.name, form, encoding, key.pk, seed, sk)


def assert_loaded(target, cases, **options):
    """Each case is a file and what it must load as."""
    for name, found in load(target, {name: case[0] for name, case in cases.items()}, **options).items():
        assert found == cases[name][1], name


def assert_refused(target, cases, **options):
    """Each case is a file, its status, and words that the reason must have. Nothing of a key may be left."""
    for name, found in load(target, {name: case[0] for name, case in cases.items()}, **options).items():
        _, status, words = cases[name]
        assert found == Loaded(status), name
        assert words in found.reason, name
