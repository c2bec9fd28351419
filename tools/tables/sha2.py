"""The constants of SHA-2 (FIPS 180-4, sections 4.2 and 5.3), from the roots of the first primes."""

from tables import emit

PRIMES = [n for n in range(2, 410) if all(n % d for d in range(2, n))]
MASK = 2**64 - 1


def fraction(prime: int, degree: int) -> int:
    """The first 64 bits after the point of the prime's root of that degree."""
    root = 0
    for bit in reversed(range(70)):
        if (root | 1 << bit) ** degree <= prime << 64 * degree:
            root |= 1 << bit
    return root & MASK


ROUND_CONSTANTS = [fraction(prime, 3) for prime in PRIMES]
SHA512 = [fraction(prime, 2) for prime in PRIMES[:8]]
SHA384 = [fraction(prime, 2) for prime in PRIMES[8:16]]


def mix(x: int, *rotations: int) -> int:
    result = 0
    for n in rotations:
        result ^= (x >> n | x << 64 - n) & MASK
    return result


def truncated_start(bits: int) -> list[int]:
    """Where SHA-512/t starts: the hash of its own name, from a changed initial value (section 5.3.6)."""
    name = f"SHA-512/{bits}".encode()
    block = (name + b"\x80").ljust(120, b"\0") + (8 * len(name)).to_bytes(8, "big")
    w = [int.from_bytes(block[i : i + 8], "big") for i in range(0, 128, 8)]
    while len(w) < 80:
        w.append(
            (w[-16] + (mix(w[-15], 1, 8) ^ w[-15] >> 7) + w[-7] + (mix(w[-2], 19, 61) ^ w[-2] >> 6)) & MASK
        )
    start = [word ^ 0xA5A5A5A5A5A5A5A5 for word in SHA512]
    state = start
    for constant, word in zip(ROUND_CONSTANTS, w, strict=True):
        a, b, c, d, e, f, g, h = state
        t1 = h + mix(e, 14, 18, 41) + (e & f ^ ~e & g) + constant + word
        t2 = mix(a, 28, 34, 39) + (a & b ^ a & c ^ b & c)
        state = [(t1 + t2) & MASK, a, b, c, (d + t1) & MASK, e, f, g]
    return [(x + y) & MASK for x, y in zip(start, state, strict=True)]


def tables(name: str, bits: int, constants: list[int], starts: dict[str, list[int]]) -> dict[str, str]:
    def table(comment: str, identifier: str, words: list[int]) -> str:
        declaration = f"static const CY_FLASH uint{bits}_t cy_{identifier}[{len(words)}]"
        return emit.array(comment, declaration, (f"0x{word:0{bits // 4}X}" for word in words))

    parts = [table("What each round adds.", f"{name}_round_constants", constants)]
    for function, words in starts.items():
        parts.append(
            table(f"The initial value of SHA-{function}.", f"sha{function.replace('/', '_')}_initial", words)
        )
    return emit.header(f"src/hash/sha2_{bits}_tables.h", ["<stdint.h>", '"base/config.h"'], parts)


def files() -> dict[str, str]:
    narrow = {"224": [word & 0xFFFFFFFF for word in SHA384], "256": [word >> 32 for word in SHA512]}
    wide = {"384": SHA384, "512": SHA512, "512/224": truncated_start(224), "512/256": truncated_start(256)}
    twice = (f"0x{word - 1:016X}" for word in ROUND_CONSTANTS for _ in range(2))
    declaration = "static const _Alignas(32) uint64_t cy_sha512_two_constants[160]"
    two = [emit.array("Each round's constant less 1, for each of two hashes.", declaration, twice)]
    return {
        **emit.header("src/hash/sha2_64_two_tables.h", ["<stdint.h>"], two),
        **tables("sha256", 32, [word >> 32 for word in ROUND_CONSTANTS[:64]], narrow),
        **tables("sha512", 64, ROUND_CONSTANTS, wide),
    }
