"""Keys, ciphertexts, secrets and signatures, both ways with PyPI's cryptography. It has no ML-KEM-512."""

import pytest

serialization = pytest.importorskip("cryptography.hazmat.primitives.serialization")
mlkem = pytest.importorskip("cryptography.hazmat.primitives.asymmetric.mlkem")
mldsa = pytest.importorskip("cryptography.hazmat.primitives.asymmetric.mldsa")


@pytest.fixture(params=["ours", "theirs"])
def make_pair(request, on_backend):
    """One side makes `key` and `pub`, and the other must write the same. Gives cryptography's two objects."""
    cyclotome = on_backend

    def files(private, encoding):
        return (
            private.private_bytes(encoding, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()),
            private.public_key().public_bytes(encoding, serialization.PublicFormat.SubjectPublicKeyInfo),
        )

    def make(name, module):
        if request.param == "ours":
            cyclotome(f"keygen {name} -o key --pub pub")
        else:
            made = getattr(module, f"{name.replace('-', '')}PrivateKey").generate()
            cyclotome["key"], cyclotome["pub"] = files(made, serialization.Encoding.PEM)
        private = serialization.load_pem_private_key(cyclotome["key"], None)
        ours = cyclotome("convert key --der -o -"), cyclotome("pubkey key --der")
        assert ours == files(private, serialization.Encoding.DER)
        return private, serialization.load_pem_public_key(cyclotome["pub"])

    return make


@pytest.mark.parametrize("name", ["ML-KEM-768", "ML-KEM-1024"])
def test_secrets_are_shared_both_ways(on_backend, make_pair, name):
    private, public = make_pair(name, mlkem)
    secret, ciphertext = public.encapsulate()
    assert on_backend("decaps key - --secret -", input=ciphertext) == secret
    assert on_backend("encaps pub -o ct --secret -") == private.decapsulate(on_backend["ct"])


@pytest.mark.parametrize("name", ["ML-DSA-44", "ML-DSA-65", "ML-DSA-87"])
def test_signatures_verify_both_ways(on_backend, make_pair, name):
    private, public = make_pair(name, mldsa)
    for msg, context in ((b"", b""), (b"hello", bytes(range(255)))):
        on_backend["msg"], option = msg, f"--context-hex '{context.hex()}'"
        public.verify(on_backend(f"sign key msg {option}"), msg, context)
        on_backend(f"verify pub msg - {option}", input=private.sign(msg, context))
