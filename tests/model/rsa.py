"""RSA from RFC 8017, and the library's way from a seed to a key."""

import functools
import hashlib
import io
import math
from dataclasses import dataclass

# By cyclotome_hash_id, which for all but SHA-1 is the last arc of the OID.
HASHES = {1: "sha256", 2: "sha384", 3: "sha512", 4: "sha224", 5: "sha512_224", 6: "sha512_256"}
HASHES |= {7: "sha3_224", 8: "sha3_256", 9: "sha3_384", 10: "sha3_512"}
SHA256, SHA1 = 1, 15
NUMBERS = ("n", "e", "d", "p", "q", "dp", "dq", "qinv")


def digest(hash_id, data):
    return hashlib.new((HASHES | {SHA1: "sha1"})[hash_id], data).digest()


def masked(hash_id, data, seed):
    mask = b"".join(digest(hash_id, seed + i.to_bytes(4, "big")) for i in range(len(data) // 20 + 1))
    return bytes(a ^ b for a, b in zip(data, mask))


def to_bytes(number, size=0):
    return number.to_bytes(size or (number.bit_length() + 7) // 8, "big")


@dataclass(frozen=True)
class Key:
    n: int
    e: int
    d: int = 0
    p: int = 0
    q: int = 0

    bits = property(lambda self: self.n.bit_length())
    size = property(lambda self: (self.bits + 7) // 8)
    dp = property(lambda self: self.d % (self.p - 1))
    dq = property(lambda self: self.d % (self.q - 1))
    qinv = property(lambda self: pow(self.q, -1, self.p))

    @staticmethod
    def of(p, q, e=65537):
        return Key(p * q, e, pow(e, -1, math.lcm(p - 1, q - 1)), p, q)

    def public(self, block):
        return to_bytes(pow(int.from_bytes(block, "big"), self.e, self.n), self.size)

    @functools.cache  # noqa: B019
    def secret(self, block):
        c = int.from_bytes(block, "big")
        mod_p, mod_q = pow(c, self.dp, self.p), pow(c, self.dq, self.q)
        return to_bytes(mod_q + self.q * ((mod_p - mod_q) * self.qinv % self.p), self.size)

    def pkcs1_block(self, hash_id, hashed):
        algorithm = bytes.fromhex("300d06096086480165030402") + bytes([hash_id, 5, 0])
        info = bytes([0x30, 17 + len(hashed)]) + algorithm + bytes([4, len(hashed)]) + hashed
        return b"\0\1" + (b"\0" + info).rjust(self.size - 2, b"\xff")

    def pss_block(self, hash_id, hashed, salt, mark=b"\1"):
        salted, size = digest(hash_id, bytes(8) + hashed + salt), (self.bits + 6) // 8
        data = masked(hash_id, (mark + salt).rjust(size - len(salted) - 1, b"\0"), salted)
        return to_bytes(int.from_bytes(data + salted + b"\xbc", "big") % (1 << self.bits - 1), self.size)

    def oaep_block(self, hash_id, msg, seed, label=b"", mark=b"\1"):
        data = digest(hash_id, label) + (mark + msg).rjust(self.size - 2 * len(seed) - 1, b"\0")
        data = masked(hash_id, data, seed)
        return b"\0" + masked(hash_id, seed, data) + data


@functools.cache
def small_primes_product():
    return math.lcm(*range(1, 8192, 2))


def find_prime(stream, bits):
    def draw(count):
        data = stream.read((count + 7) // 8)
        return int.from_bytes(bytes([data[0] >> -count % 8]) + data[1:], "big")

    while True:
        p = draw(bits) | 3 << bits - 2 | 3
        sieved = math.gcd(p, small_primes_product()) == 1 and p % 65537 != 1
        if sieved and all(pow(draw(bits - 1), p // 2, p) in (1, p - 1) for _ in range(5)):
            return p


def keygen(seed, bits):
    stream = io.BytesIO(hashlib.shake_256(seed + bits.to_bytes(2, "big")).digest(1 << 21))
    return Key.of(find_prime(stream, bits - bits // 2), find_prime(stream, bits // 2))
