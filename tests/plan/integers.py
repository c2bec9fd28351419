"""The oracle: Z_q[x] / (f) in Python's integers. Polynomials are lists, lowest degree first."""


def is_prime(n):
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
    if n < 2 or any(n % base == 0 for base in bases):
        return n in bases
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    starts = (pow(base, (n - 1) >> twos, n) for base in bases)
    return all(x == 1 or any(pow(x, 1 << i, n) == n - 1 for i in range(twos)) for x in starts)


def prime_near(start, order, step):
    """The first prime that is 1 mod `order`, going up or down from `start`; or None below it."""
    p = (start - 1) // order * order + 1 + (order if step > 0 else 0)
    while p > 1 and not is_prime(p):
        p += step * order
    return p if p > 1 else None


def full_product(a, b, q):
    """By one product of long integers."""
    width = (min(len(a), len(b)) * q * q).bit_length() // 8 + 1
    x, y = (int.from_bytes(b"".join(c.to_bytes(width, "little") for c in p), "little") for p in (a, b))
    data = (x * y).to_bytes(width * (len(a) + len(b) - 1), "little")
    return [int.from_bytes(data[i : i + width], "little") % q for i in range(0, len(data), width)]


def remainder(a, f, q):
    """By long division, for monic f."""
    a, n = [*a, *[0] * (len(f) - len(a))], len(f) - 1
    terms = [(i, c) for i, c in enumerate(f[:n]) if c]
    for shift in range(len(a) - n - 1, -1, -1):
        top = a[shift + n] % q
        if len(terms) > n // 4:
            a[shift : shift + n] = [x - top * c for x, c in zip(a[shift : shift + n], f, strict=False)]
        else:
            for i, c in terms:
                a[shift + i] -= top * c
    return [c % q for c in a[:n]]


def product(a, b, f, q):
    return remainder(full_product(a, b, q), f, q)


def inverse(a, f, q):
    """By Euclid's algorithm; None if there is none."""
    n = len(f) - 1
    (r, s), (t, u) = ([*f], [0] * (n + 1)), ([*a], [1] + [0] * n)
    while any(t):
        while t[-1] == 0:
            t.pop()
        while len(r) >= len(t):
            shift, factor = len(r) - len(t), r[-1] * pow(t[-1], -1, q)
            r[shift:] = [(x - factor * y) % q for x, y in zip(r[shift:], t, strict=True)][:-1]
            s[shift:] = [(x - factor * y) % q for x, y in zip(s[shift:], u, strict=False)]
        (r, s), (t, u) = (t, u), (r, s)
    return [c * pow(r[0], -1, q) % q for c in s[:n]] if len(r) == 1 else None


def factor_roots(f, q):
    """The w of each factor x^d - w, as include/cyclotome/plan.h defines them; empty if there are none."""
    n = len(f) - 1
    if not is_prime(q) or any(f[1:n]) or f[0] not in (1, q - 1):
        return []
    negacyclic, m = f[0] != q - 1, 1
    while n % (2 * m) == 0 and (q - 1) % (2 * m << negacyclic) == 0:
        m *= 2
    if m == 1:
        return []
    order = m << negacyclic
    root = next(z for x in range(2, q) if pow(z := pow(x, (q - 1) // order, q), order // 2, q) == q - 1)
    least = min(pow(root, k, q) for k in range(1, order, 2))
    reversals = (int(f"{i:0{m.bit_length() - 1}b}"[::-1], 2) for i in range(m))
    return [pow(least, 2 * r + 1 if negacyclic else r, q) for r in reversals]


def transform(a, roots, q):
    """The residues modulo each factor. Neighbouring factors have opposite roots, so they share a square."""
    if len(roots) == 1:
        return a
    above = transform(a, [w * w % q for w in roots[::2]], q)
    d = len(a) // len(roots)
    return [
        (above[i // 2 * 2 * d + j] + w * above[(i // 2 * 2 + 1) * d + j]) % q
        for i, w in enumerate(roots)
        for j in range(d)
    ]
