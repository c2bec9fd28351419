"""NTRU, round 3. Polynomials are lists of n integers."""

import functools
import hashlib
import itertools
import struct

from model.kem import Kem


def multiply(a, b, modulus):
    """Mod x^n - 1, through one product of integers."""
    n = len(a)
    a, b = (int.from_bytes(struct.pack(f"<{n}Q", *(c % modulus for c in p)), "little") for p in (a, b))
    full = struct.unpack(f"<{2 * n}Q", (a * b).to_bytes(16 * n, "little"))
    return [(low + high) % modulus for low, high in zip(full, full[n:])]


def mod_phi(a, modulus):
    return [(c - a[-1]) % modulus for c in a]


def centred(a, modulus):
    return [(c + modulus // 2) % modulus - modulus // 2 for c in a]


def to_s3(a):
    return centred(mod_phi(a, 3), 3)


def field_inverse(a, p):
    """Mod p and Phi, through the norm: the product of the other n - 2 conjugates, over the product of all."""
    n = len(a)

    def conjugate(b, k):
        step = pow(p, -k, n)
        return [b[i * step % n] for i in range(n)]

    product, count = a, 1
    for bit in bin(n - 2)[3:]:
        product, count = multiply(product, conjugate(product, count), p), 2 * count
        if bit == "1":
            product, count = multiply(a, conjugate(product, 1), p), count + 1
    others = conjugate(product, 1)
    norm = mod_phi(multiply(others, a, p), p)[0]  # its own inverse
    return mod_phi([norm * c for c in others], p)


def sq_inverse(a, q):
    b = field_inverse(a, 2)
    for _ in range(4):
        ab = multiply(a, b, q)
        b = multiply(b, [2 - ab[0]] + [-c for c in ab[1:]], q)
    return mod_phi(b, q)


def times_x_minus_1(a):
    return [before - c for before, c in zip(a[-1:] + a, a)]


def iid(data):
    return centred([*data, 0], 3)


def correlation(a):
    return sum(x * y for x, y in itertools.pairwise(a))


def iid_plus(data):
    a = iid(data)
    return a if correlation(a) >= 0 else [c if i % 2 else -c for i, c in enumerate(a)]


def pack3(a):
    digits = [c % 3 for c in a[:-1]]
    return bytes(sum(d * 3**k for k, d in enumerate(digits[i : i + 5])) for i in range(0, len(digits), 5))


def fields(data, bits, count):
    text = f"{int.from_bytes(data, 'little'):0{8 * len(data)}b}"
    return [int(text[len(text) - bits * (i + 1) : len(text) - bits * i], 2) for i in range(count)]


class Ntru(Kem):
    secret_parts = (True, True, True, True)
    stack_limit = 64 * 1024

    def __init__(self, name, n, log_q, weight):
        self.name, self.n, self.log_q, self.q, self.weight = name, n, log_q, 2**log_q, weight
        self.ternary_size, size = (n + 3) // 5, ((n - 1) * log_q + 7) // 8
        self.sizes = {"pk": size, "sk": 2 * self.ternary_size + size + 32, "ct": size}
        self.encaps_draws = (n - 1 + (30 * (n - 1) // 8 if weight else n - 1),)
        self.keygen_draws = (*self.encaps_draws, 32)

    def pack(self, a):
        text = "".join(f"{c % self.q:0{self.log_q}b}" for c in reversed(a[:-1]))
        return int(text, 2).to_bytes(self.sizes["pk"], "little")

    def unpack(self, data):
        """A public key or a ciphertext."""
        a = fields(data, self.log_q, self.n - 1)
        return [*a, -sum(a)]

    def unpack3(self, data):
        return iid([byte // 3**k for byte in data for k in range(5)][: self.n - 1])

    def fixed(self, data):
        tags = itertools.chain([1] * (self.weight // 2), [2] * (self.weight // 2), itertools.repeat(0))
        words = centred([4 * u + tag for u, tag in zip(fields(data, 30, self.n - 1), tags)], 2**32)
        return iid([word % 4 for word in sorted(words)])

    def lift(self, m):
        if self.weight:
            return m
        return times_x_minus_1(to_s3(multiply(m, self.over_x_minus_1, 3)))

    @functools.cached_property
    def over_x_minus_1(self):
        return field_inverse([-1, 1] + [0] * (self.n - 2), 3)

    def sample_key(self, drawn):
        """f, and g before it is tripled."""
        x, y = drawn[: self.n - 1], drawn[self.n - 1 :]
        return (iid(x), self.fixed(y)) if self.weight else (iid_plus(x), times_x_minus_1(iid_plus(y)))

    def keys_of(self, f, g, rejection_key):
        h = multiply([3 * c for c in g], sq_inverse(f, self.q), self.q)
        sk = pack3(f) + pack3(field_inverse(f, 3)) + self.pack(sq_inverse(h, self.q)) + rejection_key
        return self.pack(h), sk

    def generate(self, drawn, rejection_key):
        return self.keys_of(*self.sample_key(drawn), rejection_key)

    def sample_message(self, coins):
        x, y = coins[: self.n - 1], coins[self.n - 1 :]
        return iid(x), self.fixed(y) if self.weight else iid(y)

    def encrypt(self, pk, r, m):
        return self.pack([x + y for x, y in zip(multiply(r, self.unpack(pk), self.q), self.lift(m))])

    def encaps(self, pk, coins):
        r, m = self.sample_message(coins)
        return self.encrypt(pk, r, m), hashlib.sha3_256(pack3(r) + pack3(m)).digest()

    def split_sk(self, sk):
        size = self.ternary_size
        return sk[:size], sk[size : 2 * size], sk[2 * size : -32], sk[-32:]

    def rejection_secret(self, sk, ct):
        return hashlib.sha3_256(sk[-32:] + ct).digest()

    def flipped_secret(self, sk, ct, bit):
        """In HRSS, changing a coefficient by one can give another valid ciphertext. The odds fall by a third
        with each step from the last coefficient, which changes with it."""
        index, place = divmod(bit, self.log_q)
        may_be_valid = not self.weight and place == 0 and min(index, self.n - index) < 64
        return self.decaps(sk, ct) if may_be_valid else self.rejection_secret(sk, ct)

    def decaps(self, sk, ct):
        f, f3, hq, _ = self.split_sk(sk)
        c, q = self.unpack(ct), self.q
        a = to_s3(centred(multiply(c, self.unpack3(f), q), q))
        m = to_s3(multiply(a, self.unpack3(f3), 3))
        rest = [x - y for x, y in zip(c, self.lift(m))]
        r = centred(mod_phi(multiply(rest, [*self.unpack(hq)[:-1], 0], q), q), q)
        balanced = not self.weight or m.count(1) == m.count(-1) == self.weight // 2
        if self.pack(c) != ct or max(map(abs, r)) > 1 or not balanced:
            return self.rejection_secret(sk, ct)
        return hashlib.sha3_256(pack3(r) + pack3(m)).digest()

    def intermediate_secrets(self, _seed, coins):
        return {"r and m": b"".join(map(pack3, self.sample_message(coins)))}


SETS = {
    each.name: each
    for each in (
        Ntru("ntruhps2048509", 509, 11, 254),
        Ntru("ntruhps2048677", 677, 11, 254),
        Ntru("ntruhps4096821", 821, 12, 510),
        Ntru("ntruhrss701", 701, 13, 0),
    )
}
