"""The known-answer procedure of the NIST competition: its generator, its records and their digests."""

import functools
import hashlib

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes


class Drbg:
    """AES-256 CTR_DRBG without a derivation function. The size of each draw is part of the answer."""

    def __init__(self, seed):
        self.state = bytes(a ^ b for a, b in zip(self.blocks(bytes(48), 48), seed))

    @staticmethod
    def blocks(state, size):
        counter = (int.from_bytes(state[32:], "big") + 1).to_bytes(16, "big")
        return Cipher(algorithms.AES(state[:32]), modes.CTR(counter)).encryptor().update(bytes(size))

    def draw(self, size):
        stream = self.blocks(self.state, -(-size // 16) * 16 + 48)
        self.state = stream[-48:]
        return stream[:size]


@functools.cache
def inputs(model, counts):
    """For each count: the seed, the message if any, and what key generation and then the operation draw."""
    outer, found = Drbg(bytes(range(48))), []
    for count in range(counts):
        seed = outer.draw(48)
        msg = outer.draw(33 * (count + 1)) if "sig" in model.sizes else None
        inner = Drbg(seed)
        draws = [inner.draw(32)] if msg else model.draw_for_keygen(inner.draw)
        found.append((seed, msg, draws, b"".join(map(inner.draw, (32,) if msg else model.encaps_draws))))
    return found


def record(**fields):
    shown = {name: value if isinstance(value, int) else value.hex().upper() for name, value in fields.items()}
    return "".join(f"{name} = {value}\n" for name, value in shown.items())


def kem_record(count, seed, pk, sk, ct, ss):
    return record(count=count, seed=seed, pk=pk, sk=sk, ct=ct, ss=ss)


def sig_record(count, seed, msg, pk, sk, sig):
    return record(
        count=count, seed=seed, mlen=len(msg), msg=msg, pk=pk, sk=sk, smlen=len(sig + msg), sm=sig + msg
    )


def digest(records):
    return hashlib.sha256("\n".join(records).encode()).hexdigest()


def spoiled(ct, count):
    """The ciphertext whose rejection secret goes into the rejection digest."""
    changed = bytearray(ct)
    changed[count * (len(ct) - 1) // 49] ^= 1 << (count + 6) % 8
    return bytes(changed)
