"""The command line and the Python package meet the same limits, under the same caps."""

import sys

import pytest

from keyfile.rsa_keys import sample, to_pem
from limits.hostile import KEY_FILES, MIB, POLYNOMIALS, capped
from support import run
from support.packages import site

# /dev/zero has no end, and `huge` is a sparse file of a terabyte.
ENDLESS = {
    "inspect {}": (2, "too large for a key file"),
    "sign {} msg -o out": (2, "too large for a key file"),
    "decaps kem.key {}": (2, "1088"),
    "verify dsa.pub msg {}": (1, ""),
    "encrypt rsa.key {} -o out": (2, "too long"),
    "decrypt rsa.key {} -o out": (1, "decryption failed"),
}


def test_the_command_stops_reading_at_each_limit(release):
    release["rsa.key"] = to_pem(sample(2048), "expanded")
    with open(release.directory / "huge", "wb") as huge:
        huge.truncate(1 << 40)
    for line, (status, words) in ENDLESS.items():
        for name in ("/dev/zero", "huge"):
            found, _, messages = release.run(line.format(name), preexec_fn=capped)
            assert found == status and words in messages, (line, name, messages)
    (release.directory / "huge").unlink()


@pytest.mark.long
def test_the_command_refuses_hostile_files_and_arguments(release):
    for make in KEY_FILES.values():
        release.refuses("inspect -", input=make(MIB - 5000), preexec_fn=capped)
    for make in POLYNOMIALS.values():
        release.refuses(f"plan --q 17 --modulus='{make(100_000).decode()}'", "--modulus", preexec_fn=capped)
    for line in (
        f"sign dsa.key msg -o out --context {'c' * 100_000}",
        f"keygen RSA-{'9' * 100_000} -o out",
        f"keygen {'x' * 100_000} -o out",
        f"plan --q {'9' * 100_000} --modulus x",
        "x" * 100_000,
    ):
        release.refuses(line, preexec_fn=capped)


def test_the_command_takes_the_largest_ring_and_a_message_past_the_cap(release):
    assert b"131072" in release("plan --q 2^62 --modulus x^131072-x-1 --columns 2^63", preexec_fn=capped)
    with open(release.directory / "long", "wb") as long:
        long.truncate(270 * 10**6)
    release("sign dsa.key long -o sig --prehash SHA-256", preexec_fn=capped)


PYTHON = """
import pathlib, sys
import numpy as np
import cyclotome as cy

def refuses(call, *arguments, **options):
    try:
        call(*arguments, **options)
    except (ValueError, cy.InvalidSignature) as error:
        assert len(str(error)) < 1000, call
    else:
        raise AssertionError(call)

for path in pathlib.Path().glob("key*"):
    refuses(cy.load_private_key, path.read_bytes())
    refuses(cy.load_public_key, path.read_bytes())
for path in pathlib.Path().glob("polynomial*"):
    refuses(cy.Ring, 17, path.read_text())

long = bytes(80 * 10**6)  # a second copy would pass the cap
kem, signer = cy.KEMPrivateKey.generate("ML-KEM-768"), cy.SignaturePrivateKey.generate("ML-DSA-44")
rsa = cy.load_private_key(pathlib.Path("rsa").read_bytes())
refuses(cy.load_private_key, long)
refuses(kem.decapsulate, long)
refuses(cy.KEMPublicKey.from_public_bytes, "ML-KEM-768", long)
refuses(signer.sign, b"", long)
refuses(signer.public_key().verify, long, b"")
refuses(rsa.public_key().encrypt, long)
refuses(rsa.decrypt, long)
signer.public_key().verify(signer.sign(long), long)
del long

refuses(cy.RSAPrivateKey.generate, 1 << 40)
refuses(cy.RSAPublicKey.from_numbers, (1 << 10**7) + 1, 3)
refuses(cy.Ring, 1 << 10**7, "x")
refuses(cy.Ring, 17, range(1 << 40))
refuses(cy.Ring, 17, np.broadcast_to(1, 1 << 40))
refuses(cy.Ring(17, "x^4 + 1").mul, [1, 2, 3, 4], np.broadcast_to(1, 1 << 40))
ones = np.ones(131072, np.int64)
assert cy.Ring(1 << 62, "x^131072 - 1").mul(ones, ones)[0] == 131072
assert len(cy.batch.encapsulate("ML-KEM-768", [kem.public_key()] * 10_000)) == 10_000
"""


def test_python_raises_at_each_limit(tmp_path):
    for stem, makers in (("key", KEY_FILES), ("polynomial", POLYNOMIALS)):
        for index, make in enumerate(makers.values()):
            (tmp_path / f"{stem}{index}").write_bytes(make(MIB - 5000))
    (tmp_path / "rsa").write_bytes(to_pem(sample(2048), "expanded"))
    env = {"PYTHONPATH": str(site()), "OPENBLAS_NUM_THREADS": "1"}
    run([sys.executable, "-c", PYTHON], cwd=tmp_path, env=env, preexec_fn=capped)
