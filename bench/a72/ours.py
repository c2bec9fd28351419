"""This library as a contender, with any back end and multiplier."""

from .contender import HERE, OURS, ROOT, Contender, whole_scheme

# The ring, and the rows and columns of the matrix.
SHAPES = {
    "Kyber512": ("r3329", 2, 2),
    "Kyber768": ("r3329", 3, 3),
    "Kyber1024": ("r3329", 4, 4),
    "LightSaber": ("r8192", 2, 2),
    "Saber": ("r8192", 3, 3),
    "FireSaber": ("r8192", 4, 4),
    "Dilithium2": ("r8380417", 4, 4),
    "Dilithium3": ("r8380417", 6, 5),
    "Dilithium5": ("r8380417", 8, 7),
}
VECTOR_PRODUCTS = {
    "matrix-vector product": "timed_matrix",
    "encryption's inner product": "timed_encryption",
    "decryption's inner product": "timed_decryption",
}
RING_PRODUCTS = {  # the row of each in bench/multipliers
    "ntruhps2048677": "ntruhps2048677",
    "ntruhrss701": "ntruhrss701",
    "sntrup761": "NTRU Prime 761 product",
}


def ring_of(scheme: str) -> str:
    return "rprime" if scheme.endswith("761") else "ntru" if scheme.startswith("ntruh") else SHAPES[scheme][0]


def configured(contender: Contender, backend: str, multiplier: str) -> Contender:
    """An empty `multiplier` is the default. src/ring/multipliers.h says how another is forced."""
    contender.sources.append(HERE / "backend.c")
    contender.flags.append(f'-DBACKEND="{backend}"')
    if multiplier:
        contender.sources.append(ROOT / "src/ring" / ring_of(contender.scheme) / "choice.c")
        contender.flags.append(f"-DCY_MULTIPLIER={multiplier}")
    return contender


def operations(scheme: str, backend: str = "neon", multiplier: str = "") -> Contender:
    prefix = scheme.lower().replace("-", "")
    return configured(whole_scheme(OURS, scheme, prefix, [HERE / "cyclotome.c"], []), backend, multiplier)


def vector_products(scheme: str, backend: str = "neon", multiplier: str = "") -> Contender:
    ring, rows, columns = SHAPES[scheme]
    flags = [f"-D{ring.upper()}", f"-DROWS={rows}", f"-DCOLUMNS={columns}"]
    contender = Contender(OURS, scheme, [HERE / "products.c"], flags, dict(VECTOR_PRODUCTS))
    return configured(contender, backend, multiplier)


def ring_product(scheme: str, multiplier: str = "") -> Contender:
    """Its one operation is named after the multiplier, or "product" for the default."""
    sources = [HERE / "ring_product.c", HERE.parent / "multipliers" / f"{ring_of(scheme)}.c"]
    flags = [f'-DROW="{RING_PRODUCTS[scheme]}"', f'-DMULTIPLIER="{multiplier}"']
    return Contender(OURS, scheme, sources, flags, {multiplier or "product": "timed_product"})


def contenders() -> list[Contender]:
    """Those that have goals."""
    schemes = ["ML-KEM-768", "Kyber768", "Saber", *RING_PRODUCTS, "ntrulpr761", "ML-DSA-65", "Dilithium3"]
    return [
        *map(operations, schemes),
        *map(vector_products, ("Kyber768", "Saber", "Dilithium3")),
        *map(ring_product, RING_PRODUCTS),
        ring_product("ntruhps2048677", "toom"),
        *(
            ring_product("sntrup761", f"good_{name}")
            for name in ("rader_bruun", "thomas", "schoenhage_bruun")
        ),
    ]
