"""The constants of the NTT multiplier for integers, in src/bignum/ntt."""

from dataclasses import dataclass

from tables import emit

FERMAT = 65537


@dataclass(frozen=True)
class Prime:
    """Factors 0 and 1 are the cyclic and the negacyclic half, and factor i splits into 2i and 2i + 1."""

    q: int

    def centred(self, value: int) -> int:
        return (value + self.q // 2) % self.q - self.q // 2

    def inverse(self, value: int) -> int:
        return pow(value, -1, self.q)

    def twiddle(self, factor: int) -> int:
        """The w by which `factor`, x^2m - w^2, splits. Mod 65537, the first 16 are powers of two."""
        generator = next(g for g in range(2, self.q) if pow(g, self.q // 2, self.q) != 1)
        root = 4938 if self.q == FERMAT else pow(generator, (self.q - 1) // 128, self.q)
        return pow(root, int(f"{factor:06b}"[::-1], 2), self.q)

    def root(self, factor: int) -> int:
        """The w of `factor`, x^m - w."""
        return self.twiddle(factor // 2) * (-1 if factor % 2 else 1)

    def fraction(self, value: int) -> int:
        """2^32 value / q, rounded."""
        return ((self.centred(value) << 33) + self.q) // (2 * self.q)


def vector_prime(prime: Prime, other: int) -> str:
    def twiddle(value: int) -> str:
        return f"CY_TWIDDLE({prime.centred(value)}, {prime.fraction(value)})"

    members = [
        [prime.twiddle(i) for i in range(16)],
        [prime.inverse(prime.twiddle(i)) for i in range(16)],
        [prime.root(i) for i in range(32)],
        [1 << 30 - i for i in range(4)],
    ]
    modulus = [prime.q, (pow(prime.q, -1, 2**32) + 2**31) % 2**32 - 2**31, prime.fraction(1)]
    arrays = "".join(f"{{\n{emit.rows(map(twiddle, values))}\n}}, " for values in members)
    body = f"{{{emit.braces(modulus)}, {arrays}{twiddle(prime.inverse(other))}}},"
    return f"#define CY_TWIDDLE_Q {prime.q}\n{body}\n#undef CY_TWIDDLE_Q\n"


def m3_prime(prime: Prime) -> str:
    """Mod 65537 a quad has the twiddles of one radix-4 butterfly, and otherwise those of two layers."""

    def quad(factor: int) -> list[int]:
        whole, left, right = map(prime.twiddle, (factor, 2 * factor, 2 * factor + 1))
        return [whole, left, whole * left if prime.q == FERMAT else right]

    def row(factor: int) -> list[int]:
        return [w for i in range(4) for w in quad(4 * factor + i)]

    forward = quad(1) + [w for i in range(8) for w in quad(i) + row(i)]
    inverse = quad(0) + quad(1) + [w for i in range(8) for w in row(i) + quad(i)]
    members = [forward, list(map(prime.inverse, inverse)), [prime.root(i) for i in range(128)]]
    form = prime.centred if prime.q == FERMAT else prime.fraction
    return "{" + ", ".join(f"{{\n{emit.rows(map(form, values))}\n}}" for values in members) + "},\n"


def files() -> dict[str, str]:
    first, second = 25 << 22 | 1, 27 << 22 | 1
    vector = vector_prime(Prime(first), second) + vector_prime(Prime(second), first)
    small, fermat = Prime(25601), Prime(FERMAT)
    constants = {
        "Q": small.q,
        "Q_INVERSE": f"{pow(small.q, -1, 2**32)}U",
        "ONE": small.fraction(1),
        "SCALE(halved)": f"((halved) ? {small.fraction(-(1 << 25))} : {small.fraction(-(1 << 26))})",
        "JOIN(halved)": "((halved) ? {} : {})".format(
            *(fermat.centred(fermat.inverse(small.q << shift)) for shift in (7, 6))
        ),
    }
    m3 = [
        "".join(f"#define {name} {value}\n" for name, value in constants.items()),
        f"static const prime_tables tables[2] = {{\n{m3_prime(small)}{m3_prime(fermat)}}};\n",
    ]
    table = f"CY_NTT_PRIMES[2] = {{\n{vector}}};\n"
    return emit.header("src/bignum/ntt/tables.h", ['"arch/vector.h"'], [table]) | emit.header(
        "src/bignum/cortex_m/fermat_tables.h", ["<stdint.h>"], m3
    )
