"""The peers, whose sources come from crates.io."""

import json
import subprocess
from pathlib import Path

from .contender import HERE, NATIVE, PAPER, Contender, whole_scheme

CRATES = {
    "aws-lc-sys": "0.48.0",
    "oqs-sys": "0.11.0",
    "pqcrypto-mldsa": "0.1.2",
    "pqcrypto-mlkem": "0.1.1",
    "pqcrypto-ntruprime": "0.1.6",
}

# These undo liboqs's changes to the paper's code.
LIBOQS_PATCHES = {
    "Kyber768": ["-Dshake128_absorb_once=shake128_absorb"],
    "Dilithium3": ["-DDERIVE_MASK_SEED"],
}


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
        whole_scheme(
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
        found.append(whole_scheme(PAPER, scheme, prefix, sources, [folder, common]))
        found[-1].flags += LIBOQS_PATCHES.get(scheme, [])
    return found


def contenders(directory: Path) -> list[Contender]:
    crates = fetch_crates(directory)
    return [*aws_lc(crates["aws-lc-sys"]), *neon_ntt(crates)]
