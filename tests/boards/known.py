"""Programs that are linked with one case of a parameter set, which the Python model computes."""

import functools
import hashlib
import itertools
import os

from boards.firmware import firmware
from model import KEMS, SCHEMES
from support import BUILD
from tools.meters.firmware import flash_constants, set_flags

ATTEMPTS = 2  # so that signing rejects once, and is still quick on an AVR


def derive(label, size):
    return hashlib.shake_128(label.encode()).digest(size)


@functools.cache
def kem_case(kem):
    seed, randomness = derive(kem.name, kem.seed_size), derive("m", sum(kem.encaps_draws))
    pk, sk = kem.keygen(seed)
    ct, ss = sorted(kem.encaps(pk, randomness), key=len, reverse=True)
    rejection = kem.decaps(sk, bytes([ct[0] ^ 1]) + ct[1:])
    return {
        "seed": seed,
        "draws": b"".join(kem.seeded_draws(seed)),
        "pk": pk,
        "sk": sk,
        "randomness": randomness,
        "ct": ct,
        "ss": ss,
        "rejection": rejection,
    }


def sign_counting_attempts(scheme, sk, mu, randomness):
    results = []

    class Counting(type(scheme)):
        def attempt(self, *arguments):
            results.append(super().attempt(*arguments))
            return results[-1] or len(results) > ATTEMPTS  # give up on a long one

    Counting(**vars(scheme)).sign_mu(sk, mu, randomness)
    return results[-1], len(results)


def sig_case(scheme):
    seed, randomness = derive(scheme.name, 32), derive("rnd", 32)
    pk, sk = scheme.keygen(seed)
    for number in itertools.count():
        message = derive(f"message {number}", 33)
        sig, attempts = sign_counting_attempts(scheme, sk, scheme.mu(scheme.tr(pk), message), randomness)
        if attempts == ATTEMPTS:
            break
    return {"seed": seed, "pk": pk, "sk": sk, "randomness": randomness, "message": message, "sig": sig}


@functools.cache
def case_source(name):
    case = (kem_case if name in KEMS else sig_case)(SCHEMES[name])
    path = BUILD / "boards" / f"known-{name}.c"
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{os.getpid()}")
    partial.write_text(flash_constants({f"known_{key}": value for key, value in case.items()}))
    return partial.replace(path)


def known_firmware(board, name, program, flags=(), declassify=False):
    """`program` is "answers" or "secrets"."""
    source = f"tests/boards/{'kem' if name in KEMS else 'sig'}_{program}.c"
    flags = [*set_flags(name), f"-DSTANDARD={int(SCHEMES[name].standard)}", *flags]
    if name in KEMS:
        case = kem_case(KEMS[name])
        flags += [f"-DKEYGEN_BYTES={len(case['draws'])}", f"-DENCAPS_BYTES={len(case['randomness'])}"]
    return firmware(board, source, case_source(name), flags=flags, declassify=declassify)
