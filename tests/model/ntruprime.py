"""Streamlined NTRU Prime and NTRU LPRime, round 3. FLINT multiplies and inverts."""

import functools
import hashlib
import struct
from dataclasses import dataclass

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from flint import nmod_poly

from model.kem import Kem


def hashed(prefix, data):
    return hashlib.sha512(bytes([prefix]) + data).digest()[:32]


def words(data):
    return struct.unpack(f"<{len(data) // 4}I", data)


def centre(value, q):
    return (value + q // 2) % q - q // 2


def pack(values, bits):
    number = sum(value << bits * i for i, value in enumerate(values))
    return number.to_bytes(-(-bits * len(values) // 8), "little")


def unpack(data, bits):
    return [byte >> shift & (1 << bits) - 1 for byte in data for shift in range(0, 8, bits)]


def shed(modulus, limit=16384):
    """How many bytes bring the modulus below the limit, and what it then is."""
    count = 0
    while modulus >= limit:
        count, modulus = count + 1, -(-modulus // 256)
    return count, modulus


def encode(values, moduli):
    if len(values) == 1:
        return values[0].to_bytes(shed(moduli[0], 2)[0], "little")
    out, merged, left = b"", [], []
    for i in range(0, len(values) - 1, 2):
        count, modulus = shed(moduli[i] * moduli[i + 1])
        high, low = divmod(values[i] + moduli[i] * values[i + 1], 256**count)
        out += low.to_bytes(count, "little")
        merged.append(high)
        left.append(modulus)
    paired = 2 * len(merged)
    return out + encode(merged + values[paired:], left + moduli[paired:])


def decode(data, moduli):
    if len(moduli) == 1:
        return [int.from_bytes(data, "little") % moduli[0]]
    pairs = list(zip(moduli[::2], moduli[1::2]))
    counts, left = zip(*(shed(a * b) for a, b in pairs))
    above, values, at = decode(data[sum(counts) :], [*left, *moduli[2 * len(pairs) :]]), [], 0
    for (a, b), count, high in zip(pairs, counts, above):
        r = int.from_bytes(data[at : at + count], "little") + 256**count * high
        values += [r % a, r // a % b]
        at += count
    return values + above[len(pairs) :]


@dataclass(frozen=True)
class NtruPrime(Kem):
    """The ring, and the transform around either core."""

    name: str
    p: int
    q: int
    w: int

    secret_parts = (True, False, True, False)
    stack_limit = 64 * 1024

    def modulus(self, q):
        return nmod_poly([-1, -1, *[0] * (self.p - 2), 1], q)

    def coefficients(self, polynomial, q):
        found = [centre(int(each), q) for each in polynomial.coeffs()]
        return found + [0] * (self.p - len(found))

    def multiply(self, a, b, q):
        return self.coefficients(nmod_poly(a, q) * nmod_poly(b, q) % self.modulus(q), q)

    def invert(self, a, q):
        return self.coefficients(nmod_poly(a, q).xgcd(self.modulus(q))[1], q)

    def short(self, data):
        marked = [word & ~1 if i < self.w else word & ~2 | 1 for i, word in enumerate(words(data))]
        return [word % 4 - 1 for word in sorted(marked)]

    @staticmethod
    def encode_small(a):
        return pack([each + 1 for each in a], 2)

    def decode_small(self, data):
        return [each - 1 for each in unpack(data, 2)[: self.p]]

    def encode(self, a, step):
        """A step of 3 rounds."""
        return encode([(each + self.q // 2 + step // 2) // step for each in a], self.moduli(step))

    def decode(self, data, step):
        return [each * step - self.q // 2 for each in decode(data, self.moduli(step))]

    def moduli(self, step):
        return [(self.q - 1) // step + 1] * self.p

    @functools.cached_property
    def rounded_size(self):
        return len(self.encode([0] * self.p, 3))

    @property
    def small_size(self):
        return (self.p + 3) // 4

    def split_sk(self, sk):
        rho = len(sk) - 32 - self.keygen_draws[-1]
        pk = rho - self.sizes["pk"]
        return sk[:pk], sk[pk:rho], sk[rho:-32], sk[-32:]

    @staticmethod
    def keys_from(pk, polynomials, rho):
        return pk, polynomials + pk + rho + hashed(4, pk)

    def attempt(self, pk, pk_hash, r):
        ct = self.encrypt(pk, r) + hashed(2, self.digest(r) + pk_hash)
        return ct, hashed(1, self.digest(r) + ct)

    def encaps(self, pk, coins):
        return self.attempt(pk, hashed(4, pk), self.input(coins))

    def rejection_secret(self, sk, ct):
        return hashed(0, self.digest(self.split_sk(sk)[2]) + ct)

    def decaps(self, sk, ct):
        polynomials, pk, _, pk_hash = self.split_sk(sk)
        again, ss = self.attempt(pk, pk_hash, self.decrypt(polynomials, ct))
        return ss if again == ct else self.rejection_secret(sk, ct)


@dataclass(frozen=True)
class Streamlined(NtruPrime):
    @functools.cached_property
    def sizes(self):
        pk = len(self.encode([0] * self.p, 1))
        return {"pk": pk, "sk": 3 * self.small_size + pk + 32, "ct": self.rounded_size + 32}

    @property
    def keygen_draws(self):
        return 4 * self.p, 4 * self.p, self.small_size

    @property
    def encaps_draws(self):
        return (4 * self.p,)

    @staticmethod
    def small(data):
        return [(word % 2**30 * 3 >> 30) - 1 for word in words(data)]

    def draw_for_keygen(self, draw):
        draws = [draw(4 * self.p)]
        while nmod_poly(self.small(draws[-1]), 3).gcd(self.modulus(3)).degree() != 0:
            draws.append(draw(4 * self.p))
        return [*draws, draw(4 * self.p), draw(self.small_size)]

    @functools.cache  # noqa: B019
    def generate(self, *draws):
        g, f = self.small(draws[-3]), self.short(draws[-2])
        h = self.multiply(g, self.invert([3 * each for each in f], self.q), self.q)
        polynomials = self.encode_small(f) + self.encode_small(self.invert(g, 3))
        return self.keys_from(self.encode(h, 1), polynomials, draws[-1])

    def input(self, coins):
        return self.encode_small(self.short(coins))

    @staticmethod
    def digest(r):
        return hashed(3, r)

    def encrypt(self, pk, r):
        return self.encode(self.multiply(self.decode(pk, 1), self.decode_small(r), self.q), 3)

    def decrypt(self, polynomials, ct):
        f, v = map(self.decode_small, (polynomials[: self.small_size], polynomials[self.small_size :]))
        e = self.multiply(self.decode(ct[:-32], 3), [3 * each for each in f], self.q)
        r = self.multiply(e, v, 3)
        return self.encode_small(r if sum(map(abs, r)) == self.w else [1] * self.w + [0] * (self.p - self.w))

    def intermediate_secrets(self, seed, coins):
        rho = self.seeded_draws(seed)[-1]
        return {"r": self.input(coins), "digest": self.digest(self.input(coins)), "of rho": self.digest(rho)}


@dataclass(frozen=True)
class LPRime(NtruPrime):
    tau: tuple

    encaps_draws = (32,)

    @functools.cached_property
    def sizes(self):
        pk = 32 + self.rounded_size
        return {"pk": pk, "sk": self.small_size + pk + 64, "ct": self.rounded_size + 160}

    @property
    def keygen_draws(self):
        return 32, 4 * self.p, 32

    def expand(self, seed):
        return Cipher(algorithms.AES(seed), modes.CTR(bytes(16))).encryptor().update(bytes(4 * self.p))

    def round_product(self, seed, a):
        generator = [word % self.q - self.q // 2 for word in words(self.expand(seed))]
        return self.encode(self.multiply(generator, a, self.q), 3)

    def generate(self, seed, coins, rho):
        a = self.short(coins)
        return self.keys_from(seed + self.round_product(seed, a), self.encode_small(a), rho)

    input = digest = staticmethod(bytes)

    def encrypt(self, pk, r):
        b = self.short(self.expand(hashed(5, r)))
        shared = self.multiply(self.decode(pk[32:], 3), b, self.q)
        sums = [centre(each + bit * (self.q // 2), self.q) for each, bit in zip(shared, unpack(r, 1))]
        top = [self.tau[1] * (each + self.tau[0]) + 16384 >> 15 for each in sums]
        return self.round_product(pk[:32], b) + pack(top, 4)

    def decrypt(self, polynomials, ct):
        shared = self.multiply(self.decode(ct[:-160], 3), self.decode_small(polynomials), self.q)
        rights = [self.tau[3] * each - self.tau[2] for each in unpack(ct[-160:-32], 4)]
        return pack([centre(a - b + 4 * self.w + 1, self.q) < 0 for a, b in zip(rights, shared)], 1)

    def intermediate_secrets(self, _seed, coins):
        return {"seed of b": hashed(5, coins), "words of b": self.expand(hashed(5, coins))}


RINGS = {  # q, the two weights, tau
    653: (4621, 288, 252, (2175, 113, 2031, 290)),
    761: (4591, 286, 250, (2156, 114, 2007, 287)),
    857: (5167, 322, 281, (2433, 101, 2265, 324)),
    953: (6343, 396, 345, (2997, 82, 2798, 400)),
    1013: (7177, 448, 392, (3367, 73, 3143, 449)),
    1277: (7879, 492, 429, (3724, 66, 3469, 496)),
}
STREAMLINED = {f"sntrup{p}": Streamlined(f"sntrup{p}", p, q, w) for p, (q, w, _, _) in RINGS.items()}
SETS = STREAMLINED | {
    f"ntrulpr{p}": LPRime(f"ntrulpr{p}", p, q, w, tau) for p, (q, _, w, tau) in RINGS.items()
}
