"""ML-KEM (FIPS 203) and Kyber (round 3, version 3.02), without the input checks."""

import functools
import hashlib
import io
import itertools
import struct
from dataclasses import dataclass

from model.kem import Kem
from model.ring import N, Ring, pack_vector, shake256, split, stream_fields, unpack, unpack_vector

Q = 3329
RING = Ring(Q, 17, 7)


def hash_h(data):
    return hashlib.sha3_256(data).digest()


def hash_g(data):
    return split(hashlib.sha3_512(data).digest(), 32)


def compress(vector, bits):
    return pack_vector(vector, bits, lambda x: ((x << bits) + Q // 2) // Q % (1 << bits))


def decompress(data, bits):
    return unpack_vector(data, bits, lambda y: (y * Q + (1 << bits - 1)) >> bits)


@functools.lru_cache(256)
def sample_ntt(rho, row, column):
    fields = stream_fields(hashlib.shake_128(rho + bytes([column, row])), 12)
    return list(itertools.islice((field for field in fields if field < Q), N))


def prf(seed, nonce, eta):
    return shake256(seed + bytes([nonce]), 64 * eta)


def sample_noise(seed, nonce, eta):
    weights = [field.bit_count() for field in unpack(prf(seed, nonce, eta), eta)]
    return [x - y for x, y in zip(weights[::2], weights[1::2])]


@dataclass(frozen=True)
class MlKem(Kem):
    name: str
    k: int
    eta1: int
    du: int
    dv: int

    standard = True
    keygen_draws = (64,)
    encaps_draws = (32,)
    seed_size = 64
    secret_parts = (True, False, False, True)

    @property
    def sizes(self):
        return {"pk": 384 * self.k + 32, "sk": 768 * self.k + 96, "ct": 32 * (self.du * self.k + self.dv)}

    def split_sk(self, sk):
        """The secret vector, the public key, its hash, and z."""
        return split(sk, 384 * self.k, 384 * self.k + 32, 32)

    def expand_seed(self, d):
        return hash_g(d + bytes([self.k]))

    def seeded_draws(self, seed):
        return self.draw_for_keygen(io.BytesIO(seed).read)

    def generate(self, *draws):
        d, z = split(b"".join(draws), 32)
        rho, sigma = self.expand_seed(d)
        noise = [RING.ntt(sample_noise(sigma, nonce, self.eta1)) for nonce in range(2 * self.k)]
        s, e = noise[: self.k], noise[self.k :]
        rows = [[sample_ntt(rho, i, j) for j in range(self.k)] for i in range(self.k)]
        pk = pack_vector([RING.add(RING.dot(row, s), error) for row, error in zip(rows, e)], 12) + rho
        return pk, pack_vector(s, 12) + pk + hash_h(pk) + z

    def encrypt(self, pk, m, r):
        k, t, rho = self.k, unpack_vector(pk[:-32], 12), pk[-32:]
        y = [RING.ntt(sample_noise(r, nonce, self.eta1)) for nonce in range(k)]
        rows = [*([sample_ntt(rho, i, j) for i in range(k)] for j in range(k)), t]
        *u, v = (
            RING.add(RING.inverse(RING.dot(rows[i], y)), sample_noise(r, k + i, 2)) for i in range(k + 1)
        )
        return compress(u, self.du) + compress([RING.add(v, decompress(m, 1)[0])], self.dv)

    def decrypt(self, packed_s, ct):
        u, v = split(ct, 32 * self.du * self.k)
        product = RING.dot(unpack_vector(packed_s, 12), map(RING.ntt, decompress(u, self.du)))
        return compress([RING.sub(decompress(v, self.dv)[0], RING.inverse(product))], 1)

    def message(self, randomness):
        return randomness

    def accepted_secret(self, key, _ct):
        return key

    def rejection_secret(self, sk, ct):
        return shake256(sk[-32:] + ct, 32)

    def encaps(self, pk, randomness):
        m = self.message(randomness)
        key, r = hash_g(m + hash_h(pk))
        ct = self.encrypt(pk, m, r)
        return ct, self.accepted_secret(key, ct)

    def decaps(self, sk, ct):
        packed_s, pk, pk_hash, _ = self.split_sk(sk)
        m = self.decrypt(packed_s, ct)
        key, r = hash_g(m + pk_hash)
        return (
            self.accepted_secret(key, ct) if self.encrypt(pk, m, r) == ct else self.rejection_secret(sk, ct)
        )

    def intermediate_secrets(self, seed, coins):
        packed_s, _, pk_hash, _ = self.split_sk(self.keygen(seed)[1])
        sigma, m = self.expand_seed(seed[:32])[1], self.message(coins)
        key, r = hash_g(m + pk_hash)
        found = {"sigma": sigma, "m": m, "K": key, "r": r}
        found["s, unpacked"] = struct.pack(f"<{256 * self.k}h", *unpack(packed_s, 12))
        for nonce in range(2 * self.k + 1):
            found[f"noise {nonce}"] = prf(sigma, nonce, self.eta1) + prf(r, nonce, self.eta1)
        return found


class Kyber(MlKem):
    standard = False
    keygen_draws = (32, 32)

    def expand_seed(self, d):
        return hash_g(d)

    def message(self, randomness):
        return hash_h(randomness)

    def accepted_secret(self, key, ct):
        return shake256(key + hash_h(ct), 32)

    def rejection_secret(self, sk, ct):
        return self.accepted_secret(sk[-32:], ct)


PARAMETERS = {512: (2, 3, 10, 4), 768: (3, 2, 10, 4), 1024: (4, 2, 11, 5)}
SETS = {
    f"{prefix}{level}": kind(f"{prefix}{level}", *parameters)
    for prefix, kind in (("ML-KEM-", MlKem), ("Kyber", Kyber))
    for level, parameters in PARAMETERS.items()
}
