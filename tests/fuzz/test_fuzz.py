"""libFuzzer on the parsers, and on one back end against another. All seeds are made here."""

import os
import re
from dataclasses import dataclass

import pytest

from api.targets import SANITIZED
from keyfile.formats import key
from model import KEMS, SIGS
from support import BUILD, ROOT, run
from support.builds import compile_object, library_sources, program
from support.mutants import Mutant

COVERAGE = ("-fsanitize=fuzzer-no-link",)
SECONDS = int(os.environ.get("CYCLOTOME_FUZZ_SECONDS", "600"))


def files(encoding, *names):
    return [getattr(key(name), encoding)(form) for name in names for form in key(name).forms]


def rsa_samples(pattern):
    return [path.read_bytes() for path in sorted(ROOT.glob(f"tests/keyfile/samples/RSA-{pattern}"))]


def der_seeds():
    return [
        *files("der", "ML-KEM-512", "ML-DSA-44"),
        key("ML-DSA-44").certificate(),
        *rsa_samples("3072*.der"),
    ]


def pem_seeds():
    kem = key("ML-KEM-512")
    edited = b"\xef\xbb\xbfa note\r\n" + kem.pem("seed").replace(b"\n", b"\r\n")
    return [
        *files("pem", "ML-KEM-512"),
        kem.pem("public") + kem.pem("seed"),
        edited,
        *rsa_samples("2048*.pem"),
    ]


def own_seeds():
    return files("der", "Kyber512", "Dilithium2", "LightSaber", "ntruhps2048509", "sntrup653", "ntrulpr653")


def padding_seeds():
    edits = (b"", b"\0\0\1", b"\1\0\0\x80")
    return [
        bytes([kind, 0, bits, 0, 32, 0]) + edit for kind in range(3) for bits in (0, 1, 2) for edit in edits
    ]


def polynomial_seeds():
    texts = ["x^64+1", "X**61 - X - 1", "x^{3} + 3*x^2 + 2x − 7", "t^77-1", "x^131072+1", "2x^2"]  # noqa: RUF001
    moduli = (2, 3329, 8192, 8380417, 2**31 - 1, 2**52 + 1, 2**62)
    return [q.to_bytes(8, "little") + text.encode() for q in moduli for text in texts]


def back_end_seeds():
    choices = [*range(0, 2 * len(KEMS), 2), *range(1, 2 * len(SIGS), 2)]
    return [bytes([choice]) + b"seed" + b"\4\0\0\0\1\xff" * (choice % 3 == 0) for choice in choices]


@dataclass(frozen=True)
class Fuzzer:
    source: str
    seeds: object
    guided: str  # the library files whose coverage guides it; the rest have the sanitizers alone
    runs: int  # in the short run
    planted: Mutant  # which the short run must find
    link_flags: tuple = ()

    def run(self, directory, *options, objects=()):
        guided = [source for source in library_sources() if re.match(self.guided, source)]
        replaced = {path.name.partition("-")[0] for path in objects}
        built = [compile_object(SANITIZED, source, COVERAGE) for source in guided]
        executable = program(
            SANITIZED,
            f"tests/fuzz/{self.source}",
            flags=COVERAGE,
            link_flags=("-fsanitize=fuzzer", *self.link_flags),
            objects=[*objects, *(path for path in built if path.name.partition("-")[0] not in replaced)],
        )
        (directory / "corpus").mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(self.seeds()):
            (directory / "corpus" / f"seed-{number}").write_bytes(seed)
        command = [executable, "corpus", "-timeout=60", "-max_len=12000", "-print_final_stats=1", *options]
        return run(command, cwd=directory, check=False, timeout=SECONDS + 1200, errors="replace")


KEY_FILES = "src/keyfile/"
UNCHECKED_LENGTH = Mutant("keyfile/der.c", "return length <= der->left;", "return true;")
FUZZERS = {
    "der": Fuzzer("key_file.c", der_seeds, KEY_FILES, 3000, UNCHECKED_LENGTH),
    "pem": Fuzzer(
        "key_file.c",
        pem_seeds,
        KEY_FILES,
        2000,
        Mutant("keyfile/pem.c", r"while \(text->at < text->end\) ", "while (text->at <= text->end) "),
    ),
    "own-format": Fuzzer("key_file.c", own_seeds, KEY_FILES, 600, UNCHECKED_LENGTH),
    "rsa-padding": Fuzzer(
        "rsa_padding.c",
        padding_seeds,
        r"src/scheme/rsa/(oaep|verify|padding)",
        20000,
        Mutant("scheme/rsa/oaep.c", r"wrong = work->block\[0\]", "wrong = 0"),
        ("-Wl,--wrap=cy_rsa_public_power,--wrap=cy_rsa_secret_power",),
    ),
    "polynomial": Fuzzer(
        "polynomial.c",
        polynomial_seeds,
        r"src/plan/(parse|plan|search|reduction)\.c",
        4000,
        Mutant("plan/parse.c", "capacity <= ", "capacity < "),
    ),
    "back-ends": Fuzzer(
        "back_ends.c",
        back_end_seeds,
        "src/registry/(kem|sig)",
        100,
        Mutant("ring/r3329/coding.inc", "{0, 1, 1, 2, -1,", "{0, 1, 1, 1, -1,"),
    ),
}


@pytest.mark.parametrize("name", FUZZERS)
def test_a_short_seeded_run_finds_nothing(name, tmp_path):
    result = FUZZERS[name].run(tmp_path, "-seed=1", f"-runs={FUZZERS[name].runs}")
    assert result.returncode == 0, result.stderr[-4000:]
    assert int(re.search(r"Done (\d+) runs", result.stderr)[1]) >= FUZZERS[name].runs


@pytest.mark.parametrize("name", FUZZERS)
def test_a_planted_fault_is_found(name, tmp_path):
    result = FUZZERS[name].run(
        tmp_path, "-seed=1", "-runs=200000", objects=FUZZERS[name].planted.objects(SANITIZED)
    )
    assert re.search("not true|AddressSanitizer|runtime error", result.stderr), result.stderr[-4000:]


@pytest.mark.long
@pytest.mark.parametrize("name", FUZZERS)
def test_a_long_run_finds_nothing(name):
    """The corpus, and any input that fails, stay in build/tests/fuzz."""
    result = FUZZERS[name].run(BUILD / "fuzz" / name, f"-max_total_time={SECONDS}")
    assert result.returncode == 0, result.stderr[-4000:]
    print(name, *re.findall(r"DONE +(cov: \d+)|(Done .*)", result.stderr))
