"""ML-DSA (FIPS 204) and Dilithium (round 3, version 3.1, deterministic)."""

import functools
import hashlib
import itertools
from dataclasses import dataclass

from model.ring import N, Ring, centred, pack_vector, shake256, split, stream_fields, unpack_vector

Q = 8380417
D = 13
RING = Ring(Q, 1753, 8)

# By the last arc of the OID: the name in hashlib, and the size of the digest.
PRE_HASHES = {
    1: ("sha256", 32),
    2: ("sha384", 48),
    3: ("sha512", 64),
    4: ("sha224", 28),
    5: ("sha512_224", 28),
    6: ("sha512_256", 32),
    7: ("sha3_224", 28),
    8: ("sha3_256", 32),
    9: ("sha3_384", 48),
    10: ("sha3_512", 64),
    11: ("shake_128", 32),
    12: ("shake_256", 64),
}


def pre_hash(arc, msg):
    name, size = PRE_HASHES[arc]
    state = hashlib.new(name, msg)
    return state.digest(size) if name.startswith("shake") else state.digest()


def norm(vector):
    return max(abs(centred(value, Q)) for poly in vector for value in poly)


@functools.lru_cache(512)
def sample_ntt(rho, row, column):
    fields = (field & 0x7FFFFF for field in stream_fields(hashlib.shake_128(rho + bytes([column, row])), 24))
    return list(itertools.islice((field for field in fields if field < Q), N))


def times(challenge, vector):
    return [RING.inverse(RING.multiply(challenge, RING.ntt(poly))) for poly in vector]


@dataclass(frozen=True)
class MlDsa:
    name: str
    k: int
    l: int
    eta: int
    tau: int
    gamma1: int
    gamma2: int
    omega: int
    strength: int  # lambda

    standard = True
    keygen_draws = (32,)
    seed_size = 32
    tr_size = 64

    @property
    def beta(self):
        return self.tau * self.eta

    @property
    def commitment_size(self):
        return self.strength // 4

    @property
    def s_bits(self):
        return (2 * self.eta).bit_length()

    @property
    def z_bits(self):
        return self.gamma1.bit_length()

    @property
    def sizes(self):
        return {
            "pk": 32 + 320 * self.k,
            "sk": 64 + self.tr_size + 32 * (self.s_bits * (self.k + self.l) + D * self.k),
            "sig": self.commitment_size + 32 * self.z_bits * self.l + self.omega + self.k,
        }

    # Keys

    def expand_seed(self, seed):
        return split(shake256(seed + bytes([self.k, self.l]), 128), 32, 64)

    def sample_secret(self, seed, nonce):
        fields = stream_fields(hashlib.shake_256(seed + nonce.to_bytes(2, "little")), 4)
        limit = 15 if self.eta == 2 else 9
        return list(itertools.islice((self.eta - f % (2 * self.eta + 1) for f in fields if f < limit), N))

    def matrix_times(self, rho, vector):
        vector = [RING.ntt(poly) for poly in vector]
        rows = ([sample_ntt(rho, i, j) for j in range(self.l)] for i in range(self.k))
        return [RING.inverse(RING.dot(row, vector)) for row in rows]

    def key_pair(self, rho, key, s):
        """`s` is s1 followed by s2."""
        t = list(map(RING.add, self.matrix_times(rho, s[: self.l]), s[self.l :]))
        pk = rho + pack_vector(t, 10, lambda value: (value - centred(value, 1 << D)) >> D)
        packed_s = pack_vector(s, self.s_bits, lambda value: self.eta - value)
        packed_t0 = pack_vector(t, D, lambda value: 4096 - centred(value, 1 << D))
        return pk, rho + key + self.tr(pk) + packed_s + packed_t0

    def keygen(self, seed):
        rho, secret_seed, key = self.expand_seed(seed)
        return self.key_pair(rho, key, [self.sample_secret(secret_seed, i) for i in range(self.l + self.k)])

    def split_sk(self, sk):
        """rho, K, tr, s1 with s2, and t0."""
        return split(sk, 32, 32, self.tr_size, 32 * self.s_bits * (self.l + self.k))

    # Messages

    def tr(self, pk):
        return shake256(pk, self.tr_size)

    def mu(self, tr, msg, context=b""):
        return shake256(tr + bytes([0, len(context)]) + context + msg, 64)

    def prehashed_mu(self, tr, arc, digest, context=b""):
        oid = bytes.fromhex("06096086480165030402") + bytes([arc])
        return shake256(tr + bytes([1, len(context)]) + context + oid + digest, 64)

    # Rounding and hints

    def decompose(self, r):
        low = centred(r, 2 * self.gamma2)
        return (0, low - 1) if r - low == Q - 1 else ((r - low) // (2 * self.gamma2), low)

    def use_hint(self, hint, r):
        high, low = self.decompose(r)
        return (high + (0 if not hint else 1 if low > 0 else -1)) % ((Q - 1) // (2 * self.gamma2))

    def commitment(self, mu, w, hints=None):
        """`hints` holds, for each polynomial, the positions that have one."""
        hints = hints or [()] * self.k
        w1 = [[self.use_hint(i in some, r) for i, r in enumerate(poly)] for poly, some in zip(w, hints)]
        bits = ((Q - 1) // (2 * self.gamma2) - 1).bit_length()
        return shake256(mu + pack_vector(w1, bits), self.commitment_size)

    def pack_hints(self, hints):
        positions = bytes(itertools.chain(*hints))
        return positions.ljust(self.omega, b"\0") + bytes(itertools.accumulate(map(len, hints)))

    def unpack_hints(self, data):
        """Only the one encoding of a hint vector is valid."""
        ends = [0, *data[self.omega :]]
        hints = [sorted(set(data[start:end])) for start, end in itertools.pairwise(ends)]
        return hints if sum(map(len, hints)) <= self.omega and self.pack_hints(hints) == data else None

    # Signatures

    def challenge(self, commitment):
        stream = stream_fields(hashlib.shake_256(commitment), 8)
        signs = int.from_bytes(bytes(itertools.islice(stream, 8)), "little")
        c = [0] * N
        for count, i in enumerate(range(N - self.tau, N)):
            j = next(byte for byte in stream if byte <= i)
            c[i], c[j] = c[j], -1 if signs >> count & 1 else 1
        return RING.ntt(c)

    def mask_seed(self, key, rnd, mu):
        return shake256(key + rnd + mu, 64)

    def mask_bytes(self, seed, nonce):
        return shake256(seed + nonce.to_bytes(2, "little"), 32 * self.z_bits)

    def pack_z(self, z):
        return pack_vector(z, self.z_bits, lambda value: self.gamma1 - centred(value, Q))

    def unpack_z(self, data):
        return unpack_vector(data, self.z_bits, lambda field: self.gamma1 - field)

    def attempt(self, rho, s, t0, mu, y):
        w = self.matrix_times(rho, y)
        commitment = self.commitment(mu, w)
        c = self.challenge(commitment)
        z = list(map(RING.add, y, times(c, s[: self.l])))
        if norm(z) >= self.gamma1 - self.beta:
            return None
        r = list(map(RING.sub, w, times(c, s[self.l :])))
        if norm([self.decompose(value)[1] for value in poly] for poly in r) >= self.gamma2 - self.beta:
            return None
        ct0 = times(c, t0)
        hints = [
            [i for i in range(N) if self.decompose(poly[i])[0] != self.decompose(moved[i])[0]]
            for poly, moved in zip(r, map(RING.add, r, ct0))
        ]
        if norm(ct0) >= self.gamma2 or sum(map(len, hints)) > self.omega:
            return None
        return commitment + self.pack_z(z) + self.pack_hints(hints)

    def sign_mu(self, sk, mu, rnd=bytes(32)):
        rho, key, _, packed_s, packed_t0 = self.split_sk(sk)
        s = unpack_vector(packed_s, self.s_bits, lambda field: self.eta - field)
        t0 = unpack_vector(packed_t0, D, lambda field: 4096 - field)
        seed = self.mask_seed(key, rnd, mu)
        kappa, sig = 0, None
        while not sig:
            y = self.unpack_z(b"".join(self.mask_bytes(seed, kappa + i) for i in range(self.l)))
            kappa, sig = kappa + self.l, self.attempt(rho, s, t0, mu, y)
        return sig

    def verify_mu(self, pk, mu, sig):
        if len(sig) != self.sizes["sig"]:
            return False
        commitment, packed_z, packed_hints = split(sig, self.commitment_size, 32 * self.z_bits * self.l)
        z, hints = self.unpack_z(packed_z), self.unpack_hints(packed_hints)
        if hints is None or norm(z) >= self.gamma1 - self.beta:
            return False
        ct1 = times(self.challenge(commitment), unpack_vector(pk[32:], 10, lambda field: field << D))
        return commitment == self.commitment(mu, map(RING.sub, self.matrix_times(pk[:32], z), ct1), hints)


class Dilithium(MlDsa):
    standard = False
    tr_size = 32
    commitment_size = 32

    def expand_seed(self, seed):
        return split(shake256(seed, 128), 32, 64)

    def mu(self, tr, msg, context=b""):
        assert not context
        return shake256(tr + msg, 64)

    def mask_seed(self, key, _rnd, mu):
        return shake256(key + mu, 64)


PARAMETERS = {
    ("ML-DSA-44", "Dilithium2"): (4, 4, 2, 39, 1 << 17, (Q - 1) // 88, 80, 128),
    ("ML-DSA-65", "Dilithium3"): (6, 5, 4, 49, 1 << 19, (Q - 1) // 32, 55, 192),
    ("ML-DSA-87", "Dilithium5"): (8, 7, 2, 60, 1 << 19, (Q - 1) // 32, 75, 256),
}
SETS = {
    names[index]: kind(names[index], *parameters)
    for index, kind in enumerate((MlDsa, Dilithium))
    for names, parameters in PARAMETERS.items()
}
