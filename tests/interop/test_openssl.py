"""Keys, ciphertexts, secrets and signatures, both ways with OpenSSL 3.5 or later."""

import functools
import shlex

import pytest

import support
from keyfile.formats import ARCS
from model import KEMS, SIGS

FORMS = ("seed-only", "priv-only", "seed-priv", "oqskeypair", "bare-seed", "bare-priv")

find_openssl = functools.cache(support.openssl)


@pytest.fixture
def openssl(tmp_path):
    def call(line, **options):
        return support.run([program, *shlex.split(line)], cwd=tmp_path, text=False, **options).stdout

    program = find_openssl()
    return call


def in_form(name, form):
    return f"-provparam {name[:6].lower()}.output_formats={form}"


@pytest.mark.parametrize("name", ARCS)
def test_each_reads_the_others_private_forms_and_writes_the_same_bytes(on_backend, openssl, name):
    cyclotome = on_backend
    openssl(f"genpkey -algorithm {name} -out theirs")
    public = openssl("pkey -in theirs -pubout")
    for form in FORMS:
        written = openssl(f"pkey -in theirs {in_form(name, form)}")
        ours = cyclotome(f"convert theirs --form {form} -o -")
        assert ours == written, form
        assert cyclotome("pubkey -", input=written) == public
        ours = cyclotome(f"convert theirs --form {form} --der -o -")
        assert openssl("pkey -inform DER -pubout", input=ours) == public
    assert cyclotome("pubkey theirs --der") == openssl("pkey -in theirs -pubout -outform DER")
    assert cyclotome("pubkey -", input=openssl("pkey -in theirs -text")) == public


@pytest.mark.parametrize("name", [name for name in ARCS if name in KEMS])
def test_secrets_are_shared_both_ways(on_backend, openssl, name):
    cyclotome = on_backend
    cyclotome(f"keygen {name} -o ours --pub ours.pub")
    openssl("pkeyutl -encap -pubin -inkey ours.pub -out to-us -secret sent")
    assert cyclotome("decaps ours to-us --secret -") == cyclotome["sent"]

    openssl(f"genpkey -algorithm {name} -out theirs -outpubkey theirs.pub")
    secret = cyclotome("encaps theirs.pub -o to-them --secret -")
    openssl("pkeyutl -decap -inkey theirs -in to-them -secret received")
    assert cyclotome["received"] == secret


@pytest.mark.parametrize("name", [name for name in ARCS if name in SIGS])
def test_signatures_verify_both_ways(on_backend, openssl, name):
    cyclotome, context = on_backend, "-pkeyopt context-string:abc"
    cyclotome(f"keygen {name} -o ours --pub ours.pub")
    cyclotome("sign ours msg --context abc -o from-us")
    openssl(f"pkeyutl -verify -pubin -inkey ours.pub -in msg -sigfile from-us {context}")

    openssl(f"genpkey -algorithm {name} -out theirs -outpubkey theirs.pub")
    openssl(f"pkeyutl -sign -inkey theirs -in msg -out from-them {context}")
    cyclotome("verify theirs.pub msg from-them --context abc")
    cyclotome.refuses("verify theirs.pub msg from-them", "invalid", status=1)

    deterministic = openssl("pkeyutl -sign -inkey theirs -in msg -pkeyopt deterministic:1")
    assert cyclotome("sign theirs msg --deterministic") == deterministic


def test_the_key_of_a_certificate_is_read(release, openssl):
    openssl("req -x509 -key dsa.key -subj /CN=test -config /dev/null -out crt")
    assert release("pubkey crt") == release["dsa.pub"]
    assert release("pubkey -", input=openssl("x509 -in crt -outform DER")) == release["dsa.pub"]


def test_what_openssl_makes_and_we_cannot_use_is_named(release, openssl):
    openssl("genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:1024 -out rsa")
    openssl("genpkey -algorithm EC -pkeyopt group:P-256 -out ec")
    commands = {
        "pkcs8 -topk8 -in kem.key -passout pass:secret": "encrypted",
        "pkcs8 -topk8 -in rsa -nocrypt": "RSA",
        "rsa -in rsa -traditional": "RSA",
        "pkey -in rsa -pubout": "RSA",
        "pkcs8 -topk8 -in ec -nocrypt": "elliptic-curve",
        "ec -in ec": "unsupported algorithm",
        "genpkey -algorithm X25519": "X25519",
        "genpkey -algorithm SLH-DSA-SHA2-128f": "not a plain ML-DSA",
    }
    for line, words in commands.items():
        for encoding in ("PEM", "DER"):
            release.refuses("inspect -", words, input=openssl(f"{line} -outform {encoding}"))
    release.refuses("inspect -", "PKCS#12", input=openssl("pkcs12 -export -nocerts -inkey ec -passout pass:"))
