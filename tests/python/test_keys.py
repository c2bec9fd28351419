"""Key objects of the KEMs and the signature schemes."""

import copy
import hashlib
import mmap
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from model import SCHEMES
from support import run
from support.packages import site

KEMS = [name for name, scheme in SCHEMES.items() if "ct" in scheme.sizes]
SIGNATURES = [name for name in SCHEMES if name not in KEMS]
USES = range(3)  # a key goes by its bytes at first, and is prepared on its second use


def test_every_scheme_is_listed(cy):
    assert (set(cy.KEMS), set(cy.SIGNATURES)) == (set(KEMS), set(SIGNATURES))


@pytest.mark.parametrize("name", KEMS)
def test_a_kem_shares_secrets_and_rejects_implicitly(cy, name):
    key = cy.KEMPrivateKey.generate(name.swapcase())
    public, scheme = key.public_key(), key.scheme
    sent = [public.encapsulate() for _ in USES]
    assert len({each.shared_secret for each in sent}) == len(USES)
    assert [key.decapsulate(each.ciphertext) for each in sent] == [each.shared_secret for each in sent]

    forged = bytes([sent[0].ciphertext[0] ^ 1]) + sent[0].ciphertext[1:]
    fresh = cy.KEMPrivateKey.from_expanded_bytes(name, key.expanded_bytes())
    assert fresh.decapsulate(forged) == key.decapsulate(forged) != sent[0].shared_secret
    assert (scheme.name, scheme.ciphertext_size, scheme.shared_secret_size) == (name, len(forged), 32)
    with pytest.raises(ValueError, match=f"has {len(forged)} bytes, not {len(forged) - 1}"):
        key.decapsulate(forged[1:])


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_signature_verifies_in_every_way_and_only_for_its_message(cy, name):
    key = cy.SignaturePrivateKey.generate(name)
    public = key.public_key()
    [signature] = {key.sign(b"hello", deterministic=True) for _ in USES}
    assert (key.sign(b"hello") == signature) == name.startswith("Dilithium")
    for wrong in (signature[:-1], signature + b"\0", b"", key.sign(b"hullo")):
        public.verify(signature, b"hello")
        with pytest.raises(cy.InvalidSignature):
            public.verify(wrong, b"hello")

    hasher = cy.MuHasher(public)
    for piece in (b"he", b"", bytearray(b"llo")):
        hasher.update(piece)
    mu = hasher.finalize()
    signer = cy.SignaturePrivateKey.from_seed_bytes(name, key.seed_bytes())
    verifier = signer.public_key()
    for _ in USES:
        assert signer.sign_mu(mu, deterministic=True) == signature
        verifier.verify_mu(signature, mu)
        with pytest.raises(cy.InvalidSignature):
            key.public_key().verify_mu(signature, mu[::-1])
    for misuse in (hasher.finalize, lambda: key.sign_mu(mu[1:]), lambda: public.verify_mu(signature, b"")):
        with pytest.raises(ValueError):
            misuse()


@pytest.mark.parametrize("name", SCHEMES)
def test_a_key_survives_every_way_out_and_in(cy, name):
    kind = cy.KEMPrivateKey if name in KEMS else cy.SignaturePrivateKey
    key = kind.generate(name)
    public, scheme = key.public_key(), key.scheme
    parts = public.public_bytes_raw(), key.expanded_bytes(), key.seed_bytes()
    assert tuple(map(len, parts)) == (scheme.public_key_size, scheme.secret_key_size, scheme.seed_size)
    assert kind.from_seed_bytes(name, parts[2]).expanded_bytes() == parts[1]
    assert {type(public).from_public_bytes(name, parts[0]), public} == {public}
    assert public != kind.generate(name).public_key()
    for encoding in ("pem", "DER"):
        assert cy.load_public_key(public.public_bytes(encoding)) == public
        for form in (None, "seed", "expanded", "both"):
            loaded = cy.load_private_key(key.private_bytes(encoding, form))
            assert (type(loaded), loaded.algorithm, loaded.expanded_bytes()) == (kind, name, parts[1])
    assert cy.load_public_key(key.private_bytes().decode()) == public


def test_zeros_give_the_signature_that_openssl_gives(cy):
    signature = cy.SignaturePrivateKey.from_seed_bytes("ML-DSA-65", bytes(32)).sign(
        b"hello", deterministic=True
    )
    assert hashlib.sha256(signature).hexdigest().startswith("ec2c5efb261bd5ceca4d52d7f01eb6e3")


def test_keys_secrets_and_signatures_go_both_ways_with_cryptography(cy):
    serialization = pytest.importorskip("cryptography.hazmat.primitives.serialization")
    key, signer = cy.KEMPrivateKey.generate("ML-KEM-768"), cy.SignaturePrivateKey.generate("ML-DSA-65")
    theirs, their_signer = (
        serialization.load_pem_private_key(each.private_bytes(), None) for each in (key, signer)
    )
    sent, (secret, ciphertext) = key.public_key().encapsulate(), theirs.public_key().encapsulate()
    assert (theirs.decapsulate(sent.ciphertext), key.decapsulate(ciphertext)) == (sent.shared_secret, secret)
    for message, context in ((b"", None), (b"hello", bytes(range(255)))):
        their_signer.public_key().verify(signer.sign(message, context), message, context)
        signer.public_key().verify(their_signer.sign(message, context), message, context)


def test_a_signature_is_bound_to_its_context_and_its_hash(cy):
    key = cy.SignaturePrivateKey.generate("ML-DSA-44")
    public, digest = key.public_key(), hashlib.sha512(b"hello").digest()
    plain, prehashed = key.sign(b"", b"mine"), key.sign_prehashed(digest, "sha512", b"mine")
    public.verify_mu(plain, cy.MuHasher(public, b"mine").finalize())
    public.verify_prehashed(prehashed, digest, "SHA-512", b"mine")
    for check in (
        lambda: public.verify(plain, b""),
        lambda: public.verify(prehashed, digest, b"mine"),
        lambda: public.verify_prehashed(prehashed, digest, "SHA-512"),
        lambda: public.verify_prehashed(prehashed, digest, "SHA3-512", b"mine"),
    ):
        with pytest.raises(cy.InvalidSignature):
            check()


MISTAKES = {
    "KEMPrivateKey()": ("TypeError", "class methods"),
    "KEMPrivateKey.generate(768)": ("TypeError", "str"),
    "KEMPrivateKey.generate('ML-DSA-65')": ("UnsupportedAlgorithm", "no KEM .* ML-KEM-768"),
    "SignaturePrivateKey.generate('ML-DSA-65\\0')": ("UnsupportedAlgorithm", "no signature scheme"),
    "KEMPrivateKey.from_seed_bytes('ML-KEM-768', bytes(32))": ("InvalidKey", "64 bytes, not 32"),
    "KEMPrivateKey.from_seed_bytes('ML-KEM-768', '0' * 64)": ("TypeError", "bytes-like"),
    "KEMPrivateKey.from_expanded_bytes('ML-KEM-768', bytes(2400))": ("InvalidKey", "inconsistent"),
    "KEMPublicKey.from_public_bytes('ML-KEM-768', b'\\xff' * 1184)": ("InvalidKey", "out of range"),
    "KEMPrivateKey.from_expanded_bytes('ML-KEM-768', kem.expanded_bytes()).seed_bytes()": (
        "InvalidKey",
        "no seed",
    ),
    "kem.decapsulate(None)": ("TypeError", "bytes-like"),
    "kem.private_bytes('jwk')": ("ValueError", "'pem', 'der'"),
    "kem.private_bytes(1)": ("TypeError", "str"),
    "kem.private_bytes(form='pkcs1')": ("UnsupportedAlgorithm", "no such"),
    "secret, ciphertext = kem.public_key().encapsulate()": ("TypeError", "unpack"),
    "load_private_key(kem.public_key().public_bytes())": ("InvalidKey", "public key"),
    "load_private_key(kem.private_bytes()[:-40])": ("InvalidKey", "END|cut short"),
    "load_private_key(bytes(2 << 20))": ("InvalidKey", "1 MiB"),
    "load_public_key(b'')": ("InvalidKey", "."),
    "load_public_key(5)": ("TypeError", "bytes-like"),
    "dsa.sign('text')": ("TypeError", "bytes-like"),
    "dsa.sign(b'', '')": ("TypeError", "bytes-like"),
    "dsa.sign(b'', bytes(256))": ("ValueError", "255 bytes"),
    "dsa.public_key().verify(dsa.sign(b''), b'', bytes(256))": ("ValueError", "255 bytes"),
    "dsa.sign_prehashed(bytes(32), 'SHA-512')": ("ValueError", "length"),
    "dsa.sign_prehashed(bytes(16), 'MD5')": ("ValueError", "'MD5' is no hash"),
    "MuHasher(dsa.public_key(), bytes(256))": ("ValueError", "255 bytes"),
    "MuHasher(kem.public_key())": ("TypeError", "SignaturePublicKey"),
    "SignaturePrivateKey.generate('Dilithium2').sign(b'', b'c')": ("ValueError", "takes none"),
    "SignaturePrivateKey.generate('Dilithium2').sign_prehashed(bytes(32), 'SHA-256')": (
        "UnsupportedAlgorithm",
        "no such",
    ),
}


@pytest.mark.parametrize("code", MISTAKES)
def test_a_mistake_raises_and_names_its_cause(cy, code):
    names = {name: getattr(cy, name) for name in cy.__all__}
    names |= {
        "kem": cy.KEMPrivateKey.generate("ML-KEM-768"),
        "dsa": cy.SignaturePrivateKey.generate("ML-DSA-44"),
    }
    with pytest.raises(eval(MISTAKES[code][0], names), match=MISTAKES[code][1]):
        exec(code, names)


def test_secrets_stay_out_of_repr_and_pickles(cy):
    key = cy.KEMPrivateKey.generate("ML-KEM-768")
    sent = key.public_key().encapsulate()
    assert repr(key) == str(key) == "<cyclotome.KEMPrivateKey ML-KEM-768>"
    assert repr(sent) == f"Encapsulation(ciphertext={sent.ciphertext!r})"
    assert copy.copy(key) is copy.deepcopy(key) is key
    with pytest.raises(TypeError, match="private_bytes"):
        pickle.dumps(key)
    assert pickle.loads(pickle.dumps(key.public_key())) == key.public_key()
    assert b"cyclotome._" not in pickle.dumps(key.public_key())


def test_a_freed_key_leaves_no_secret_in_its_memory():
    script = """
import ctypes, cyclotome
address = ctypes.pythonapi.PyCapsule_GetPointer
address.restype, address.argtypes = ctypes.c_void_p, [ctypes.py_object, ctypes.c_char_p]
key = cyclotome.KEMPrivateKey.from_seed_bytes("ML-KEM-768", b"\\xa5" * 64)
memory, seen = address(key._key, b"cyclotome.key"), [bytearray(8192), bytearray(8192)]
views = [(ctypes.c_char * 8192).from_buffer(each) for each in seen]
ctypes.memmove(views[0], memory, 8192)
del key
ctypes.memmove(views[1], memory, 8192)
print([b"\\xa5" * 32 in each for each in seen])
"""
    env = {"PYTHONPATH": str(site()), "MALLOC_TRIM_THRESHOLD_": str(1 << 30)}
    assert run([sys.executable, "-c", script], env=env).stdout == "[True, False]\n"


def test_threads_share_keys_while_those_are_being_prepared(cy):
    def exchange(key, public):
        sent = public.encapsulate()
        return key.decapsulate(sent.ciphertext) == sent.shared_secret

    keys = [cy.KEMPrivateKey.generate("ML-KEM-1024") for _ in range(50)]
    pairs = [pair for key in keys for pair in [(key, key.public_key())] * 8]
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(exchange, *zip(*pairs)))


def test_a_call_releases_the_gil(cy):
    """No thread is made to yield, so only a release in the call lets this one run before the other ends."""
    key, signed, interval = cy.SignaturePrivateKey.generate("ML-DSA-44"), [], sys.getswitchinterval()
    message = mmap.mmap(-1, 1 << 26)
    thread = threading.Thread(target=lambda: signed.append(key.sign(message)))
    sys.setswitchinterval(100)
    try:
        thread.start()
        meanwhile = len(signed)
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert (meanwhile, len(signed)) == (0, 1)


def test_a_path_is_not_taken_for_a_key_file(cy, tmp_path):
    for load in (cy.load_private_key, cy.load_public_key):
        with pytest.raises(TypeError, match="read_bytes"):
            load(tmp_path / "key.pem")
