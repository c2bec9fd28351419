"""Who races: the sources of each program, with the peers' taken from crates.io."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CRATES = {
    "aws-lc-sys": "0.48.0",
    "oqs-sys": "0.11.0",
    "pqcrypto-mldsa": "0.1.2",
    "pqcrypto-mlkem": "0.1.1",
    "pqcrypto-ntruprime": "0.1.6",
}
OURS, NATIVE, PAPER = "cyclotome", "AWS-LC", "Neon NTT"
KEMS = (
    "ML-KEM-768",
    "Kyber768",
    "Saber",
    "ntruhps2048677",
    "ntruhrss701",
    "sntrup761",
    "ntrulpr761",
)
SIGNATURES = ("ML-DSA-65", "Dilithium3")

# Subjects of bench/multipliers: the ring, the row, and the multiplier or "" for the default.
PRODUCTS = {
    ("Saber", "matrix-vector product"): ("r8192", "Saber matrix-vector", ""),
    ("ntruhps2048677", "Toom-Cook"): ("ntru", "ntruhps2048677", "toom"),
    ("ntruhps2048677", "product"): ("ntru", "ntruhps2048677", ""),
    ("ntruhrss701", "product"): ("ntru", "ntruhrss701", ""),
    ("sntrup761", "product"): ("rprime", "NTRU Prime 761 product", ""),
    ("sntrup761", "Good-Rader-Bruun"): ("rprime", "NTRU Prime 761 product", "good_rader_bruun"),
    ("sntrup761", "Good-Thomas"): ("rprime", "NTRU Prime 761 product", "good_thomas"),
    ("sntrup761", "Good-Schoenhage-Bruun"): ("rprime", "NTRU Prime 761 product", "good_schoenhage_bruun"),
}

# Kernels, each with its symbol in this library and in AWS-LC. They are timed inside their scheme's calls.
KERNELS = {
    "ML-KEM-768": {
        "NTT": ("cy_r3329_transform_neon", "mlkem_ntt_aarch64_asm"),
        "inverse NTT": ("cy_r3329_finish_neon", "mlkem_intt_aarch64_asm"),
        "row product": ("cy_r3329_dot_neon", "mlkem_polyvec_basemul_acc_montgomery_cached_k3_aarch64_asm"),
    },
    "ML-DSA-65": {
        "NTT": ("cy_r8380417_transform_neon", "mldsa_ntt_aarch64_asm"),
        "inverse NTT": ("cy_r8380417_finish_neon", "mldsa_intt_aarch64_asm"),
    },
}

# These undo liboqs's changes to the paper's code.
LIBOQS_PATCHES = {
    "Kyber768": ["-Dshake128_absorb_once=shake128_absorb"],
    "Dilithium3": ["-DDERIVE_MASK_SEED"],
}


@dataclass
class Contender:
    name: str
    scheme: str
    sources: list[Path]
    flags: list[str]
    functions: dict[str, str]  # the symbol of each operation


def entry(name: str, scheme: str, prefix: str, sources: list[Path], includes: list[Path]) -> Contender:
    kind, last_two = ("kem", ("encaps", "decaps")) if scheme in KEMS else ("sig", ("sign", "verify"))
    functions = {operation: f"timed_{operation}" for operation in ("keygen", *last_two)}
    if name != PAPER:
        functions |= {kernel: symbols[name != OURS] for kernel, symbols in KERNELS.get(scheme, {}).items()}
    flags = [f"-D{kind.upper()}={prefix}", *(f"-I{path}" for path in includes)]
    return Contender(name, scheme, [HERE / f"{kind}.c", HERE / "contender.c", *sources], flags, functions)


def ours(library: Path) -> list[Contender]:
    includes = [ROOT / "include", ROOT / "src"]
    sources = [HERE / "cyclotome.c", library]
    found = [
        entry(OURS, name, name.lower().replace("-", ""), sources, includes) for name in KEMS + SIGNATURES
    ]
    for scheme in ("Kyber768", "Dilithium3"):
        functions = {"matrix-vector product": f"timed_{scheme.lower()}_product"}
        found.append(
            Contender(OURS, scheme, [HERE / "products.c", library], [f"-I{p}" for p in includes], functions)
        )
    for (scheme, operation), (ring, row, multiplier) in PRODUCTS.items():
        sources = [HERE / "ring_product.c", HERE.parent / "multipliers" / f"{ring}.c", library]
        flags = [f'-DROW="{row}"', f'-DMULTIPLIER="{multiplier}"', *(f"-I{path}" for path in includes)]
        found.append(Contender(OURS, scheme, sources, flags, {operation: "timed_product"}))
    return found


def fetch_crates(directory: Path) -> dict[str, Path]:
    """Has cargo download the crates, and says where each one is. Nothing of theirs is run."""
    directory.mkdir(parents=True, exist_ok=True)
    lines = ["[workspace]", "[package]", 'name = "peers"', 'edition = "2021"', "[lib]", 'path = "none.rs"']
    lines += ["[dependencies]", *(f'{name} = "={version}"' for name, version in CRATES.items())]
    (directory / "Cargo.toml").write_text("\n".join(lines) + "\n")
    command = [
        "cargo",
        "metadata",
        "--quiet",
        "--format-version=1",
        "--filter-platform=aarch64-unknown-linux-gnu",
    ]
    packages = json.loads(subprocess.check_output(command, cwd=directory))["packages"]
    return {package["name"]: Path(package["manifest_path"]).parent for package in packages}


def code_in(directory: Path) -> list[Path]:
    """Without feat.S, a Keccak that needs the SHA-3 extension."""
    return sorted(path for path in directory.glob("*.[cS]") if path.name != "feat.S")


def aws_lc(crate: Path) -> list[Contender]:
    module = crate / "aws-lc/crypto/fipsmodule"
    bignum = crate / "aws-lc/third_party/s2n-bignum/s2n-bignum-imported"
    includes = [module, crate / "aws-lc/include", crate / "generated-include", bignum / "include"]
    common = [HERE / "aws_lc.c", bignum / "arm/sha3/sha3_keccak4_f1600_alt.S"]
    return [
        entry(
            NATIVE,
            scheme,
            "1",
            [*common, *sorted((module / folder).glob("native/aarch64/src/*.S"))],
            includes,
        )
        for scheme, folder in (("ML-KEM-768", "ml_kem/mlkem"), ("ML-DSA-65", "ml_dsa/mldsa"))
    ]


def neon_ntt(crates: dict[str, Path]) -> list[Contender]:
    """The paper's code as PQClean keeps it. Only liboqs still has its Kyber and Dilithium."""
    common = crates["pqcrypto-mlkem"] / "pqclean/common"
    folders = {
        "ML-KEM-768": crates["pqcrypto-mlkem"] / "pqclean/crypto_kem/ml-kem-768/aarch64",
        "Kyber768": crates["oqs-sys"] / "liboqs/src/kem/kyber/oldpqclean_kyber768_aarch64",
        "Saber": crates["pqcrypto-ntruprime"] / "pqclean/crypto_kem/saber/aarch64",
        "ML-DSA-65": crates["pqcrypto-mldsa"] / "pqclean/crypto_sign/ml-dsa-65/aarch64",
        "Dilithium3": crates["oqs-sys"] / "liboqs/src/sig/dilithium/oldpqclean_dilithium3_aarch64",
    }
    found = []
    for scheme, folder in folders.items():
        sources = [HERE / "pqclean.c", common / "fips202.c", *code_in(folder)]
        if not (folder / "fips202x2.c").exists():
            sources += code_in(common / "keccak2x")
        prefix = f"PQCLEAN_{scheme.upper().replace('-', '')}_AARCH64"
        found.append(entry(PAPER, scheme, prefix, sources, [folder, common]))
        found[-1].flags += LIBOQS_PATCHES.get(scheme, [])
    return found


def peers(directory: Path) -> list[Contender]:
    crates = fetch_crates(directory)
    return [*aws_lc(crates["aws-lc-sys"]), *neon_ntt(crates)]
