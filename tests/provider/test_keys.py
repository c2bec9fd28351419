"""The provider through the openssl command: keys, secrets, signatures and certificates."""

import pytest

from keyfile.formats import ARCS, changed, key
from model import KEMS, SCHEMES, SIGS

ZEROS = "00" * 32


@pytest.mark.parametrize("name", SCHEMES)
def test_every_scheme_is_offered_and_its_files_are_the_library_s(ours, tmp_path, name):
    pair = key(name)
    assert ours(f"genpkey -algorithm {name.lower()} -pkeyopt hexseed:{pair.seed.hex()}") == pair.pem("seed")
    assert ours("pkey -pubout", input=pair.pem("seed")) == pair.pem("public")
    assert ours("pkey -inform DER -pubout -outform DER", input=pair.der("expanded")) == pair.der("public")
    assert ours("pkey -pubin -pubout", input=pair.pem("public")) == pair.pem("public")


@pytest.mark.parametrize("name", ["ML-KEM-768", "ML-DSA-65"])
def test_every_private_form_is_read(ours, name):
    pair = key(name)
    for form in set(pair.forms) - {"public"}:
        assert ours("pkey -pubout", input=pair.pem(form)) == pair.pem("public"), form
    assert pair.pk[:15].hex(":").encode() in ours("pkey -noout -text_pub", input=pair.pem("seed"))
    assert b"seed" not in ours("pkey -noout -text_pub", input=pair.pem("seed"))


def test_a_password_protects_a_key(ours, theirs, tmp_path):
    sealed = ours("pkey -aes-256-cbc -passout pass:sesame", input=key("ML-DSA-44").pem("seed"))
    assert sealed.startswith(b"-----BEGIN ENCRYPTED PRIVATE KEY")
    for openssl in (ours, theirs):
        assert openssl("pkey -pubout -passin pass:sesame", input=sealed) == key("ML-DSA-44").pem("public")
    assert ours.run("pkey -pubout -passin pass:other", input=sealed, check=False).returncode == 1
    # A key that has no encrypted form is never written in the clear in its place.
    result = ours.run(
        "pkey -aes-256-cbc -passout pass:sesame", input=key("Kyber512").pem("seed"), check=False
    )
    assert (result.returncode, result.stdout) == (1, b"")


def test_a_damaged_key_is_refused(ours, tmp_path):
    pair = key("ML-KEM-768")
    for damaged in (changed(pair.der("expanded"), -40), changed(pair.der("both"), 40), pair.der("seed")[:-1]):
        result = ours.run("pkey -inform DER -pubout", input=damaged, check=False)
        assert (result.returncode, result.stdout) == (1, b"")
    ours.refuses("genpkey -algorithm ML-KEM-768 -pkeyopt hexseed:00", "wrong length")


def test_other_keys_are_left_to_their_own_provider(ours):
    for options in ("ED25519", "EC -pkeyopt group:P-256", "RSA"):
        assert b"PUBLIC KEY" in ours("pkey -pubout", input=ours(f"genpkey -algorithm {options}"))


@pytest.mark.parametrize("name", [name for name in ARCS if name in SIGS])
def test_signatures_are_those_of_the_built_in_code(ours, theirs, tmp_path, name):
    (tmp_path / "key").write_bytes(key(name).pem("seed"))
    (tmp_path / "msg").write_bytes(bytes(100_000))
    for options in ("", "-pkeyopt context-string:abc"):
        sign = f"pkeyutl -sign -rawin -inkey key -in msg {options}"
        signature = ours(f"{sign} -pkeyopt deterministic:1")
        assert signature == theirs(f"{sign} -pkeyopt deterministic:1") != ours(sign)
        (tmp_path / "sig").write_bytes(signature)
        ours(f"pkeyutl -verify -rawin -inkey key -in msg -sigfile sig {options}")
    assert ours.run("pkeyutl -verify -rawin -inkey key -in msg -sigfile sig", check=False).returncode == 1
    ours.refuses(f"{sign} -pkeyopt hexcontext-string:{'00' * 256}", "context")
    ours.refuses("dgst -sha256 -sign key msg", "name no digest")


@pytest.mark.parametrize("name", [name for name in ARCS if name in KEMS])
def test_it_takes_over_from_the_built_in_code_with_the_same_answers(both, theirs, tmp_path, name):
    (tmp_path / "key").write_bytes(theirs(f"genpkey -algorithm {name}"))
    for who, openssl in (("ours", both), ("theirs", theirs)):
        openssl(f"pkeyutl -encap -inkey key -pkeyopt hexikme:{ZEROS} -out {who}.ct -secret {who}.ss")
    both("pkeyutl -decap -inkey key -in theirs.ct -secret back.ss")
    assert (tmp_path / "ours.ct").read_bytes() == (tmp_path / "theirs.ct").read_bytes()
    assert len({(tmp_path / f"{who}.ss").read_bytes() for who in ("ours", "theirs", "back")}) == 1
    assert both.ran() == {"kem_encaps", "kem_decaps"}


def issue_certificates(openssl):
    """A root under a password, and a leaf by way of a request."""
    openssl(
        "req -x509 -newkey ML-DSA-87 -subj /CN=root -passout pass:sesame -keyout root.key -out root.crt"
        " -addext basicConstraints=critical,CA:true"
    )
    openssl("req -new -newkey ML-DSA-65 -subj /CN=localhost -noenc -keyout leaf.key -out leaf.csr")
    openssl("x509 -req -in leaf.csr -CA root.crt -CAkey root.key -passin pass:sesame -out leaf.crt")


def check_certificates(issuer, other, directory):
    issue_certificates(issuer)
    assert "sig_sign_mu" in issuer.ran()
    for openssl in (issuer, other):
        assert openssl("verify -CAfile root.crt -check_ss_sig leaf.crt") == b"leaf.crt: OK\n"
    assert issuer.ran() == {"sig_verify"}
    (directory / "forged.crt").write_bytes(changed(issuer("x509 -in leaf.crt -outform DER"), -100))
    result = issuer.run("verify -CAfile root.crt forged.crt", check=False)
    assert result.returncode == 2 and b"signature failure" in result.stderr


def test_certificates_are_issued_and_verified(ours, theirs, tmp_path):
    check_certificates(ours, theirs, tmp_path)


def test_certificates_work_beside_the_built_in_code(both, theirs, tmp_path):
    check_certificates(both, theirs, tmp_path)


def test_certificates_of_the_built_in_code_are_verified(ours, theirs):
    issue_certificates(theirs)
    assert ours("verify -CAfile root.crt leaf.crt") == b"leaf.crt: OK\n"
