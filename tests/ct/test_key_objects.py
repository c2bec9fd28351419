"""Each call of keyfile.h that handles a secret, and RSA's export, leaves none of it on the stack. The server
also puts their buffers at odd addresses and against guard pages."""

import pytest

from api.stack import PLAIN_TARGETS
from caller.examples import example
from caller.library import Library, Rng, blank
from caller.prototypes import Status
from ct.test_residue import NO_WIPE, secret_words, words_in
from keyfile import rsa_keys
from keyfile.formats import Key, changed
from model import SCHEMES, rsa
from rsa.calls import Calls

SEED, EXPANDED, BOTH, PEM, DER = 2, 3, 4, 1, 2
NAMES = ("ML-KEM-768", "ML-DSA-44", "Saber", "ntruhps2048677", "sntrup761", "ntrulpr761")
NATIVE = [each for each in PLAIN_TARGETS if not each.slow]


class Watcher:
    """Makes calls, and notes which of the secret `words` each one leaves on the stack."""

    def __init__(self, library, words):
        self.library, self.words, self.found = library, words, set()

    def __call__(self, function, refused=False, **values):
        values = {"key": blank(8192), "reason": None} | values
        result = self.library.call(f"cyclotome_{function}", watch_stack=True, **values)
        assert (result.status != Status.OK) == refused, function
        self.found |= {
            f"{function}: {self.words[word]}" for word in words_in(result.stack) & self.words.keys()
        }
        return result

    def load_and_save(self, files, form):
        self("key_load", refused=True, file=changed(files[0], len(files[0]) // 2))
        for file in files:
            self("key_load", file=file)
            key = self("key_load_private", file=file).key
        for encoding in (PEM, DER):
            sizes = {"file": blank(8000), "file_len": blank(8), "capacity": 8000}
            self("key_save", key=key, form=form, encoding=encoding, **sizes)


def secrets_left(library, name):
    call, values = Watcher(library, secret_words(SCHEMES[name])), example(name)
    key, scheme = Key(name, values["seed"], values["pk"], values["sk"]), name.encode() + b"\0"
    call("key_generate", scheme=scheme, rng=Rng(key.seed))
    for part, data in ((SEED, key.seed), (EXPANDED, key.sk)):
        call("key_from_bytes", scheme=scheme, part=part, bytes=data, len=len(data))
    call.load_and_save([key.der("both"), key.der("expanded"), key.pem("expanded") + key.pem("seed")], BOTH)
    return call.found


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("target", NATIVE, ids=str)
def test_no_secret_of_a_scheme_stays_on_the_stack(library, name):
    assert secrets_left(library, name) == set()


@pytest.mark.parametrize("target", NATIVE, ids=str)
def test_no_number_of_an_rsa_key_stays_on_the_stack(library):
    key, words = rsa_keys.sample(2048), {}
    for name in rsa.NUMBERS[2:]:
        data = rsa.to_bytes(getattr(key, name))
        words |= dict.fromkeys(words_in(data) | words_in(data[::-1]), name)
    call, sk = Watcher(library, words), Calls(library, key).sk
    call("key_from_rsa_secret", sk=sk)
    for number in range(3, 9):
        call("rsa_export_secret_number", out=blank(256), number=number, sk=sk)
    call.load_and_save(
        [rsa_keys.to_der(key, "expanded"), 2 * rsa_keys.to_pem(key, "pkcs1-private")], EXPANDED
    )
    assert call.found == set()


def test_the_search_catches_a_library_that_does_not_wipe():
    with Library(NATIVE[0], NO_WIPE.objects(NATIVE[0].config)) as library:
        assert secrets_left(library, NAMES[0])
