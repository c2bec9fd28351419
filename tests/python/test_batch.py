"""cyclotome.batch gives what single calls give, item by item."""

import pytest


@pytest.mark.parametrize("name", ["ML-KEM-768", "Saber"])
def test_a_batch_shares_secrets_around_a_bad_item(cy, name):
    keys = [cy.KEMPrivateKey.generate(name) for _ in range(9)]
    public = [key.public_key() for key in keys]
    public[1], public[2] = bytearray(public[1].public_bytes_raw()), b"short"
    sent = cy.batch.encapsulate(name, public)
    assert isinstance(sent[2], ValueError)
    sent[2] = keys[2].public_key().encapsulate()
    secrets, ciphertexts = [each.shared_secret for each in sent], [each.ciphertext for each in sent]
    assert [key.decapsulate(each) for key, each in zip(keys, ciphertexts)] == secrets
    first, *received = cy.batch.decapsulate(name, keys, [b"", *ciphertexts[1:]])
    assert isinstance(first, ValueError) and received == secrets[1:]
    assert cy.batch.encapsulate(name, []) == []


def test_a_batch_signs_and_verifies_each_item(cy):
    name, messages = "ML-DSA-44", [bytes(size) for size in range(9)]
    keys = [cy.SignaturePrivateKey.generate(name) for _ in messages]
    signatures = cy.batch.sign(name, keys, messages, b"mine", deterministic=True)
    assert signatures == [key.sign(each, b"mine", deterministic=True) for key, each in zip(keys, messages)]
    assert cy.batch.sign(name, keys, messages, b"mine")[0] != signatures[0]
    assert all(isinstance(each, ValueError) for each in cy.batch.sign(name, keys, messages, bytes(256)))

    public = [key.public_key() for key in keys]
    assert cy.batch.verify(name, public, signatures, messages, b"mine") == [True] * 9
    assert cy.batch.verify(name, public, signatures, messages) == [False] * 9
    public[0], public[1], signatures[2], messages[3] = public[0].public_bytes_raw(), b"", b"", b"other"
    assert cy.batch.verify(name, public, signatures, messages, b"mine") == [True, *[False] * 3, *[True] * 5]


@pytest.mark.parametrize("name", ["ML-KEM-768", "Saber", "ML-DSA-44"])
def test_a_batch_makes_distinct_keys_that_follow_from_their_seeds(cy, name):
    generate = cy.batch.generate_kem_keys if name in cy.KEMS else cy.batch.generate_signature_keys
    keys = generate(name.lower(), 19)
    assert len({key.seed_bytes() for key in keys}) == 19
    for key in keys:
        again = type(key).from_seed_bytes(name, key.seed_bytes())
        assert (key.expanded_bytes(), key.public_key()) == (again.expanded_bytes(), again.public_key())
    assert generate(name, 0) == []


def test_a_mistake_in_the_call_itself_raises(cy):
    key = cy.KEMPrivateKey.generate("Kyber768")
    for error, call in (
        (ValueError, lambda: cy.batch.encapsulate("ML-KEM-768", [key.public_key()])),
        (ValueError, lambda: cy.batch.decapsulate("Kyber768", [key], [])),
        (TypeError, lambda: cy.batch.encapsulate("Kyber768", [key])),
        (TypeError, lambda: cy.batch.decapsulate("Kyber768", [key.expanded_bytes()], [b""])),
        (TypeError, lambda: cy.batch.decapsulate("Kyber768", [key], [1088])),
        (ValueError, lambda: cy.batch.generate_kem_keys("Kyber768", -1)),
        (TypeError, lambda: cy.batch.generate_kem_keys("Kyber768", 1.0)),
        (MemoryError, lambda: cy.batch.generate_kem_keys("Kyber768", 2**62)),
        (cy.UnsupportedAlgorithm, lambda: cy.batch.generate_signature_keys("Kyber768", 1)),
        (cy.UnsupportedAlgorithm, lambda: cy.batch.sign("Kyber768", [], [])),
    ):
        with pytest.raises(error):
            call()
