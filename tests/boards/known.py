"""Programs that are linked with one case of a parameter set, which the Python model computes."""

import functools
import hashlib
import itertools

from boards.firmware import constants, firmware
from model import KEMS, SCHEMES
from tools.meters.firmware import set_flags

ATTEMPTS = 2  # so that signing rejects once, and is still quick on an AVR
NEWER_SAMPLE = ["LightSaber", "ntruhps2048509", "ntruhrss701", "sntrup653", "ntrulpr653"]


def derive(label, size):
    return hashlib.shake_128(label.encode()).digest(size)


def with_other_secrets(scheme, sk, secret_parts):
    _, other = scheme.keygen(derive("other", scheme.seed_size))
    fields = zip(scheme.split_sk(sk), scheme.split_sk(other), secret_parts, strict=True)
    return b"".join(theirs if is_secret else own for own, theirs, is_secret in fields)


@functools.cache
def kem_case(kem):
    seed, randomness = derive(kem.name, kem.seed_size), derive("m", sum(kem.encaps_draws))
    pk, sk = kem.keygen(seed)
    ct, ss = sorted(kem.encaps(pk, randomness), key=len, reverse=True)
    rejection = kem.decaps(sk, bytes([ct[0] ^ 1]) + ct[1:])
    return {
        "other_sk": with_other_secrets(kem, sk, kem.secret_parts),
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
        mu = scheme.mu(scheme.tr(pk), message)
        sig, attempts = sign_counting_attempts(scheme, sk, mu, randomness)
        if attempts == ATTEMPTS:
            break
    keys = {"seed": seed, "pk": pk, "sk": sk, "other_sk": with_other_secrets(scheme, sk, (0, 1, 0, 1, 1))}
    return keys | {"randomness": randomness, "message": message, "mu": mu, "sig": sig}


@functools.cache
def case_source(name):
    case = (kem_case if name in KEMS else sig_case)(SCHEMES[name])
    return constants(**{f"known_{key}": value for key, value in case.items()})


def known_flags(name):
    flags = [*set_flags(name), f"-DSTANDARD={int(SCHEMES[name].standard)}"]
    if name in KEMS:
        case = kem_case(KEMS[name])
        flags += [f"-DKEYGEN_BYTES={len(case['draws'])}", f"-DENCAPS_BYTES={len(case['randomness'])}"]
    return flags


def known_sources(name, program):
    """`program` is "answers" or "secrets"."""
    return [f"tests/boards/{'kem' if name in KEMS else 'sig'}_{program}.c", case_source(name)]


def known_firmware(board, name, program, flags=(), sources=(), declassify=False):
    flags = [*known_flags(name), *flags]
    return firmware(board, *known_sources(name, program), *sources, flags=flags, declassify=declassify)
