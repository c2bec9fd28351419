"""Saber, round 3."""

import hashlib
from dataclasses import dataclass

from model.kem import Kem

N = 256
SLOT = 48  # bits, which hold any coefficient of a sum of products


def unpack(data, bits):
    """A list of polynomials."""
    size = bits * N // 8
    numbers = [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size)]
    return [[number >> bits * i & (1 << bits) - 1 for i in range(N)] for number in numbers]


def as_number(polynomial, bits, kept):
    return sum((value & (1 << kept) - 1) << bits * i for i, value in enumerate(polynomial))


def pack(vector, bits):
    return b"".join(as_number(each, bits, bits).to_bytes(bits * N // 8, "little") for each in vector)


def dot(left, right):
    """Mod x^256 + 1 and 2^13, through one product of integers for each term."""
    total = sum(as_number(a, SLOT, 13) * as_number(b, SLOT, 13) for a, b in zip(left, right, strict=True))
    low, high = unpack(total.to_bytes(2 * N * SLOT // 8, "little"), SLOT)
    return [(a - b) % 8192 for a, b in zip(low, high)]


def h(data):
    return hashlib.sha3_256(data).digest()


@dataclass(frozen=True)
class Saber(Kem):
    name: str
    l: int
    mu: int
    t: int

    keygen_draws = (32, 32, 32)
    encaps_draws = (32,)
    secret_parts = (True, False, False, True)
    stack_limit = 48 * 1024

    @property
    def sizes(self):
        return {"pk": 320 * self.l + 32, "sk": 736 * self.l + 96, "ct": 320 * self.l + 32 * self.t}

    def split_sk(self, sk):
        return sk[: 416 * self.l], sk[416 * self.l : -64], sk[-64:-32], sk[-32:]

    def matrix(self, seed):
        entries = unpack(hashlib.shake_128(seed).digest(416 * self.l**2), 13)
        return [entries[i * self.l :][: self.l] for i in range(self.l)]

    def noise(self, seed):
        return hashlib.shake_128(seed).digest(32 * self.mu * self.l)

    def secret(self, seed):
        half = 1 << self.mu // 2
        fields = unpack(self.noise(seed), self.mu)
        return [
            [(field % half).bit_count() - (field // half).bit_count() for field in each] for each in fields
        ]

    @staticmethod
    def rounded_product(rows, s):
        return pack([[(value + 4) >> 3 for value in dot(row, s)] for row in rows], 10)

    def keys_from(self, matrix_seed, s, z):
        pk = self.rounded_product(zip(*self.matrix(matrix_seed)), s) + matrix_seed
        return pk, pack(s, 13) + pk + h(pk) + z

    def generate(self, first, second, z):
        return self.keys_from(hashlib.shake_128(first).digest(32), self.secret(second), z)

    def encrypt(self, pk, m, r):
        s = self.secret(r)
        v = dot(unpack(pk[:-32], 10), s)
        c = [(value + 4 - 512 * bit) >> 10 - self.t for value, bit in zip(v, *unpack(m, 1))]
        return self.rounded_product(self.matrix(pk[-32:]), s) + pack([c], self.t)

    def decrypt(self, s, ct):
        v = dot(unpack(ct[: 320 * self.l], 10), unpack(s, 13))
        [c] = unpack(ct[320 * self.l :], self.t)
        return pack([[(x + 260 - (2 * y + 1 << 9 - self.t)) >> 9 for x, y in zip(v, c)]], 1)

    def attempt(self, pk, pk_hash, m):
        derived = hashlib.sha3_512(m + pk_hash).digest()
        ct = self.encrypt(pk, m, derived[32:])
        return ct, h(derived[:32] + h(ct))

    def encaps(self, pk, coins):
        return self.attempt(pk, h(pk), h(coins))

    def rejection_secret(self, sk, ct):
        return h(sk[-32:] + h(ct))

    def decaps(self, sk, ct):
        s, pk, pk_hash, _ = self.split_sk(sk)
        again, ss = self.attempt(pk, pk_hash, self.decrypt(s, ct))
        return ss if again == ct else self.rejection_secret(sk, ct)

    def intermediate_secrets(self, seed, coins):
        derived = hashlib.sha3_512(h(coins) + h(self.keygen(seed)[0])).digest()
        streams = {
            "noise of s": self.noise(self.seeded_draws(seed)[1]),
            "noise of s'": self.noise(derived[32:]),
        }
        return {"m": h(coins), "derived": derived} | streams


SETS = {
    each.name: each
    for each in (Saber("LightSaber", 2, 10, 3), Saber("Saber", 3, 8, 4), Saber("FireSaber", 4, 6, 6))
}
