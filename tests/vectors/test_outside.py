"""NIST's ACVP cases and the .rsp files. These tests exist only when CYCLOTOME_VECTORS is set."""

import functools
import gzip
import json

import pytest

from caller.library import Rng
from caller.prototypes import Status
from caller.scheme import DETERMINISTIC, Scheme
from model.mldsa import pre_hash
from model.ring import shake256
from support import vectors
from vectors.sponge import KINDS, sponge
from vectors.test_digests import known_answers

__test__ = vectors() is not None

HEX_FIELDS = "c context d dk ek k m md message msg mu pk rnd seed signature sk z"
HASH_ARCS = (
    "SHA2-256 SHA2-384 SHA2-512 SHA2-224 SHA2-512/224 SHA2-512/256 SHA3-224 SHA3-256 SHA3-384 SHA3-512"
)
HASH_ARCS = {name: arc for arc, name in enumerate([*HASH_ARCS.split(), "SHAKE-128", "SHAKE-256"], 1)}


@functools.cache
def cases(name):
    """Each case with its group's fields."""
    with gzip.open(vectors() / "acvp" / f"{name}.json.gz") as file:
        found = [group | case for group in json.load(file)["testGroups"] for case in group["tests"]]
    assert found
    return [
        case | {key: bytes.fromhex(case[key]) for key in HEX_FIELDS.split() if key in case} for case in found
    ]


def with_schemes(library, name):
    schemes = functools.cache(lambda parameter_set: Scheme(library, parameter_set))
    return [(schemes(case["parameterSet"]), case) for case in cases(name)]


@pytest.mark.parametrize("name", KINDS)
def test_acvp_sha3(library, name):
    for case in cases(name):
        assert sponge(library, name, case["msg"][: case["len"] // 8], len(case["md"])) == case["md"], case[
            "tcId"
        ]


def test_acvp_mlkem_keygen(library):
    for kem, case in with_schemes(library, "ML-KEM-keyGen"):
        keys = kem.once("keygen_from_seed", seed=case["d"] + case["z"])
        assert (keys.pk, keys.sk) == (case["ek"], case["dk"]), case["tcId"]


def test_acvp_mlkem_decaps_from_seed(library):
    for kem, case in with_schemes(library, "ML-KEM-decap-seed"):
        sk = kem.once("keygen_from_seed", seed=case["d"] + case["z"]).sk
        assert kem.once("decaps", sk=sk, ct=case["c"]).ss == case["k"], case["tcId"]


def test_acvp_mlkem_encaps_decaps_and_key_checks(library):
    for kem, case in with_schemes(library, "ML-KEM-encapDecap"):
        if case["function"] == "encapsulation":
            sent = kem.once("encaps", pk=case["ek"], rng=Rng(case["m"]))
            assert (sent.ct, sent.ss) == (case["c"], case["k"]), case["tcId"]
        elif case["function"] == "decapsulation":
            assert kem.once("decaps", sk=case["dk"], ct=case["c"]).ss == case["k"], case["tcId"]
        elif case["function"] == "encapsulationKeyCheck":
            status = kem.call("cyclotome_kem_encaps", pk=case["ek"], rng=Rng(bytes(32))).status
            assert (status == Status.OK) == case["testPassed"], case["tcId"]
        else:
            assert case["function"] == "decapsulationKeyCheck"
            status = kem.call("cyclotome_kem_decaps", sk=case["dk"], ct=bytes(kem.sizes["ct"])).status
            assert (status == Status.OK) == case["testPassed"], case["tcId"]


def test_acvp_mldsa_keygen(library):
    for dsa, case in with_schemes(library, "ML-DSA-keyGen"):
        keys = dsa.once("keygen_from_seed", seed=case["seed"])
        assert (keys.pk, keys.sk) == (case["pk"], case["sk"]), case["tcId"]


def interface(case, tr):
    """The ending of the function's name, and the arguments that carry the message."""
    if case["signatureInterface"] == "internal":
        return "_mu", {"mu": case["mu"] if case["externalMu"] else shake256(tr + case["message"], 64)}
    if case["preHash"] == "pure":
        return "", {"msg": case["message"], "context": case["context"]}
    arc = HASH_ARCS[case["hashAlg"]]
    return "_prehashed", {"hash": arc, "digest": pre_hash(arc, case["message"]), "context": case["context"]}


@pytest.mark.parametrize("name", ["ML-DSA-sigGen", "ML-DSA-sigGen-seed"])
def test_acvp_mldsa_sign(library, name):
    for dsa, case in with_schemes(library, name):
        sk = case.get("sk") or dsa.once("keygen_from_seed", seed=case["seed"]).sk
        ending, message = interface(case, sk[64:128])
        rng = DETERMINISTIC if case["deterministic"] else Rng(case["rnd"])
        assert dsa.once(f"sign{ending}", sk=sk, rng=rng, **message).sig == case["signature"], case["tcId"]


def test_acvp_mldsa_verify(library):
    for dsa, case in with_schemes(library, "ML-DSA-sigVer"):
        ending, message = interface(case, dsa.model.tr(case["pk"]))
        status = dsa.call(
            f"cyclotome_sig_verify{ending}", pk=case["pk"], sig=case["signature"], **message
        ).status
        assert status == (Status.OK if case["testPassed"] else Status.BAD_SIGNATURE), case["tcId"]


def test_the_rsp_file(scheme):
    records, _ = known_answers(scheme, 2)
    assert "\n".join(records) == (vectors() / "kat" / f"{scheme.name.lower()}.rsp").read_text()
