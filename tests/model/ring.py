"""Polynomials modulo x^256 + 1, as lists of integers, lowest degree first."""

import hashlib

N = 256


def pack(values, bits):
    number = 0
    for value in reversed(values):
        number = number << bits | value
    return number.to_bytes(len(values) * bits // 8, "little")


def unpack(data, bits):
    number = int.from_bytes(data, "little")
    return [number >> at & (1 << bits) - 1 for at in range(0, 8 * len(data), bits)]


def pack_vector(vector, bits, convert=lambda value: value):
    return b"".join(pack([convert(value) for value in poly], bits) for poly in vector)


def unpack_vector(data, bits, convert=lambda field: field):
    polys = (data[at : at + 32 * bits] for at in range(0, len(data), 32 * bits))
    return [[convert(field) for field in unpack(poly, bits)] for poly in polys]


def split(data, *sizes):
    """Pieces of these sizes, and then the rest."""
    pieces = []
    for size in sizes:
        pieces, data = [*pieces, data[:size]], data[size:]
    return [*pieces, data]


def shake256(data, size):
    return hashlib.shake_256(data).digest(size)


def stream_fields(xof, bits):
    """An endless run of fields from a SHAKE. `bits` divides 24."""
    done = 0
    while True:
        yield from unpack(xof.digest(done + 168)[done:], bits)
        done += 168


def centred(value, modulus):
    """The standards' mod+-: in (-modulus/2, modulus/2]."""
    value %= modulus
    return value - modulus if value > modulus // 2 else value


class Ring:
    """Its NTT leaves residues modulo x^m - zeta^(2 bitrev(i) + 1), m = 256 / 2^layers."""

    def __init__(self, q, zeta, layers):
        self.q, self.layers = q, layers
        reversal = [int(f"{i:0{layers}b}"[::-1], 2) for i in range(1 << layers)]
        self.zetas = [pow(zeta, r, q) for r in reversal]
        self.leaves = [pow(zeta, 2 * r + 1, q) for r in reversal]

    def add(self, a, b):
        return [(x + y) % self.q for x, y in zip(a, b)]

    def sub(self, a, b):
        return [(x - y) % self.q for x, y in zip(a, b)]

    def ntt(self, poly, node=1):
        if node >> self.layers:
            return poly
        half, zeta = len(poly) // 2, self.zetas[node]
        low, high = poly[:half], [zeta * x for x in poly[half:]]
        return self.ntt(self.add(low, high), 2 * node) + self.ntt(self.sub(low, high), 2 * node + 1)

    def inverse(self, poly):
        poly, q, size = list(poly), self.q, N >> self.layers
        while size < N:
            for block, start in enumerate(range(0, N, 2 * size)):
                zeta = self.zetas[N // size - 1 - block]
                for i in range(start, start + size):
                    poly[i], poly[i + size] = poly[i] + poly[i + size], zeta * (poly[i + size] - poly[i]) % q
            size *= 2
        scale = pow(2, -self.layers, q)
        return [x * scale % q for x in poly]

    def multiply(self, a, b):
        """In the NTT domain."""
        if self.layers == 8:
            return [x * y % self.q for x, y in zip(a, b)]
        product = []
        for a0, a1, b0, b1, leaf in zip(a[::2], a[1::2], b[::2], b[1::2], self.leaves):
            product += [(a0 * b0 + a1 * b1 * leaf) % self.q, (a0 * b1 + a1 * b0) % self.q]
        return product

    def dot(self, row, column):
        return [sum(terms) % self.q for terms in zip(*map(self.multiply, row, column))]
