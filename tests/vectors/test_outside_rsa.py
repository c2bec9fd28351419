"""NIST's ACVP cases for RSA. These tests exist only when CYCLOTOME_VECTORS is set."""

from caller.prototypes import Status
from model import rsa
from rsa.calls import Calls, calls
from support import vectors
from vectors.test_outside import HASH_ARCS, cases

__test__ = vectors() is not None


def test_acvp_signatures(library):
    for case in (cases("RSA-sigVer") + cases("RSA-sigGen"))[:: 13 if library.target.slow else 1]:
        call, hash_id = (
            calls(library, rsa.Key(int(case["n"], 16), int(case["e"], 16))),
            HASH_ARCS[case["hashAlg"]],
        )
        call(
            "pss_verify" if case["sigType"] == "pss" else "pkcs1_verify",
            Status.OK if case.get("testPassed", True) else Status.BAD_SIGNATURE,
            sig=case["signature"],
            hash=hash_id,
            digest=rsa.digest(hash_id, case["message"]),
            salt_len=case["saltLen"],
        )


def test_acvp_oaep(library):
    for case in cases("RSA-OAEP")[:: 10 if library.target.slow else 1]:
        call = Calls(library, rsa.Key(*(int(case[f"server{name}"], 16) for name in "NEDPQ")))
        hash_id = (HASH_ARCS | {"SHA-1": rsa.SHA1})[case["ktsConfiguration"]["hashAlg"]]
        assert call.decrypt(hash=hash_id, ct=bytes.fromhex(case["iutC"]), label=b"") == bytes.fromhex(
            case["iutK"]
        )
