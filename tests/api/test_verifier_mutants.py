"""Each check of ML-DSA's verifier is needed: without it, the signature constructed for it is accepted."""

import pytest

from api import forgeries
from caller.library import Library
from caller.prototypes import Status
from caller.scheme import Scheme
from support.mutants import Mutant
from support.targets import TARGETS as NATIVE_TARGETS

HINTS, VERIFY = "scheme/mldsa/hints.c", "scheme/mldsa/verify.c"
MUTANTS = {
    "z bound": Mutant(VERIFY, r"cy_mldsa_z_bound\(set\)", r"\g<0> + 1"),
    "repeated hint": Mutant(HINTS, r"h\[i - 1\] >= h\[i\]", "h[i - 1] > h[i]"),
    "unsorted hints": Mutant(HINTS, r"h\[i - 1\] >= h\[i\]", "h[i - 1] == h[i]"),
    "falling hint count": Mutant(HINTS, r"end < first", "0"),
    "hint count over omega": Mutant(HINTS, r"end > set->omega", "0"),
    "hint padding": Mutant(HINTS, r"h\[i\] != 0", "0"),
    "commitment": Mutant(VERIFY, r"(memcmp\(commitment, sig, set->commitment_size)", r"\1 - 1"),
    "length": Mutant("registry/sig.c", r"sig_len ([!=])= ", r"sig_len - 1 \1= "),
}


@pytest.mark.parametrize("check", MUTANTS)
def test_a_verifier_without_the_check_accepts_a_constructed_signature(check):
    target = NATIVE_TARGETS[0]
    with Library(target, MUTANTS[check].objects(target.config)) as library:
        dsa = Scheme(library, "ML-DSA-65")
        invalid = forgeries.invalid(dsa.model)
        assert invalid.keys() == MUTANTS.keys()
        inputs = {"pk": forgeries.public_key(dsa.model), "mu": forgeries.MU}
        assert Status.OK in (
            dsa.call("cyclotome_sig_verify_mu", sig=sig, **inputs).status for sig in invalid[check]
        )
