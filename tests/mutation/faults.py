"""Realistic faults, by the tests that must catch them: a file of tests and a -k expression."""

# Each fault is a file under src/, some text in it, and what that text becomes.
FAULTS = {
    ("api/test_rejection.py", "each_flipped and native-avx2 and (KEM-512 or Light or 509 or sntrup653)"): {
        "a comparison stops a word short": ("base/ct.c", "i < len; i += 8)", "i + 8 < len; i += 8)"),
        "a comparison drops its odd bytes": (
            "base/ct.c",
            "uint64_t differing = tail;",
            "uint64_t differing = 0;",
        ),
        "a comparison drops its high half": ("base/ct.c", "differing | differing >> 32", "differing"),
        "ML-KEM compares only v": ("scheme/mlkem/pke.c", "difference |= cy_d", "difference = cy_d"),
        "Saber compares only b": (
            "scheme/saber/saber.c",
            "again, set->ciphertext_size",
            "again, w.l * P_BYTES",
        ),
        "NTRU ignores padding bits": ("scheme/ntru/kem.c", "cy_ntru_padding(set, ct) | ", ""),
        "sntrup skips the confirmation": (
            "scheme/ntruprime/kem.c",
            "again, set->ciphertext_size)",
            "again, set->ciphertext_size - 32U)",
        ),
        "sntrup rejects under the wrong prefix": ("scheme/ntruprime/kem.c", "&(uint8_t){0}", "&(uint8_t){1}"),
    },
    ("api/test_mlkem.py", "native-avx2 and KEM-512"): {
        "no modulus check": ("scheme/mlkem/fast.c", "work->own.out_of_range |= ", "(void)"),
        "a range check of the last row alone": ("scheme/mlkem/fast.c", "out_of_range |= ", "out_of_range = "),
        "no hash check": (
            "scheme/mlkem/mlkem.c",
            "(key_hash, key->hash, SYMBOL)",
            "(key_hash, key_hash, SYMBOL)",
        ),
        "no pairwise test": (
            "scheme/mlkem/mlkem.c",
            "(work->own.input, key.hash, SYMBOL)))",
            "(key.hash, key.hash, SYMBOL)))",
        ),
    },
    ("api/test_sig.py", "native-avx2 and DSA-44"): {
        "repeated hints pass": ("scheme/mldsa/hints.c", "h[i - 1] >= h[i]", "h[i - 1] > h[i]"),
        "the padding of hints is not read": ("scheme/mldsa/hints.c", "if (h[i] != 0)", "if (h[i] > 255)"),
        "z may reach its bound": (
            "scheme/mldsa/verify.c",
            "cy_mldsa_z_bound(set)",
            "cy_mldsa_z_bound(set) + 1",
        ),
        "half of the commitment is compared": (
            "scheme/mldsa/verify.c",
            "sig, set->commitment_size)",
            "sig, 16)",
        ),
        "t0 is not checked": ("scheme/mldsa/keys.c", "difference |= write_or", "(void)write_or"),
        "s is not checked": ("scheme/mldsa/decode.c", "cy_mldsa_fail(work, CYCLOTOME_KEY_OUT_OF_RANGE);", ""),
    },
    ("api/test_every_call.py", "native-avx2 and (KEM-512 or Light)"): {
        "a failed generator is ignored": (
            "base/random.c",
            "? CYCLOTOME_OK : CYCLOTOME_RNG_FAILED;\n    else",
            "? CYCLOTOME_OK : CYCLOTOME_OK;\n    else",
        ),
        "a long key is accepted": ("registry/kem.c", "pk_len != kem->", "pk_len < kem->"),
        "a failure leaves its outputs": (
            "scheme/kem_entry.c",
            "cy_zero_on_failure(status, ss, CY_KEM_SECRET_SIZE);",
            "",
        ),
    },
    ("api/test_batch.c", "native-avx2"): {
        "one bad key spoils a batch": ("scheme/mlkem/group.c", "work->own.out_of_range = 0;", ""),
        "one bad signature spoils a batch": ("scheme/mldsa/group.c", "work->status = CYCLOTOME_OK;", ""),
    },
    ("api/test_saber.py", "native-avx2 and not every_multiplier"): {
        "Saber checks the range of one polynomial": (
            "scheme/saber/saber.c",
            "out_of_range |= ",
            "out_of_range = ",
        ),
    },
    ("api/test_ntru.py", "native-avx2 and 509"): {
        "NTRU ignores the range of r": ("scheme/ntru/kem.c", "bad |= CY_NTRU.to_s3", "(void)CY_NTRU.to_s3"),
        "a product mod 3 overflows its bytes": (
            "algo/ternary/kernels.inc",
            "memset(&bias, 96,",
            "memset(&bias, 3,",
        ),
        "NTRU ignores the weight of m": ("scheme/ntru/kem.c", "cy_ntru_wrong_weight(set, m)", "0"),
    },
    ("api/test_ntruprime.py", "native-avx2 and (sntrup653 or wrong_weight) and not batch"): {
        "sntrup keeps an input of the wrong weight": (
            "scheme/ntruprime/sntrup.c",
            "(void)s->coder->force_weight(",
            "(void)(",
        ),
        "sntrup takes a coefficient of 2": ("scheme/ntruprime/kem.c", "twos |= fields", "twos &= fields"),
    },
    ("rsa/test_rsa.py", "native and (wrong or one_failure or corrupted or below_n)"): {
        "PKCS#1 padding is not compared": (
            "scheme/rsa/verify.c",
            "size_t i = 0; i < sig_len",
            "size_t i = sig_len - 52; i < sig_len",
        ),
        "PSS takes any trailer": ("scheme/rsa/verify.c", "pss.salted[digest_len] != CY_PSS_TRAILER || ", ""),
        "OAEP ignores the first byte": ("scheme/rsa/oaep.c", "wrong = work->block[0]", "wrong = 0"),
        "OAEP ignores the label": ("scheme/rsa/oaep.c", "^ work->label_hash[i]", "^ work->data[i]"),
        "a CRT result is not checked": (
            "scheme/rsa/crt.c",
            "cy_limbs_equal(work->u, work->c, limbs)",
            "CY_ALL",
        ),
    },
    ("keyfile", "native-avx2 and (test_pem or test_forms)"): {
        "a seed may disagree with its key": ("keyfile/key.c", "a->sk.known && b->sk.known ?", "0 ?"),
    },
    ("plan/test_calls.c", "native-avx2"): {
        "an operand may pass its bound": ("plan/multiply.c", "return CYCLOTOME_RING_NOT_SMALL;", "(void)0;"),
        "the planner leaves its scratch": ("plan/multiply.c", "cyclotome_wipe(scratch, needed);", ""),
    },
    ("ct/test_residue.py", "native-avx2 and (KEM-512 or DSA-44 or Light)"): {
        "ML-KEM leaves its hash states": ("scheme/mlkem/mlkem.c", "cy_lanes_wipe(&work->lanes);", ""),
        "a crowd stays in its room": (
            "hash/lanes.c",
            "cyclotome_wipe(lanes->room, sizeof *lanes->room);",
            "",
        ),
        "a bundle leaves its spills": ("hash/bundle.c", "cy_guard_wipe_spills();", ""),
        "ML-DSA leaves its polynomials": (
            "scheme/mldsa/work.h",
            "cyclotome_wipe(work->space, secret_space);",
            "",
        ),
        "a seed's sponge is left": ("scheme/kem_entry.c", "cyclotome_wipe(&sponge, sizeof sponge);", ""),
        "spills are left": ("base/guard.c", "cy_guard_wipe_spills();", ";"),
    },
    ("ct/test_taint.py", "no_branch and gcc-O3-avx2 and (KEM-512 or Fire)"): {
        "a selection branches": (
            "base/ct.c",
            "out[i] ^= mask & (out[i] ^ in[i]);",
            "if (condition) out[i] = in[i];",
        ),
        "Saber compares with memcmp": ("scheme/saber/saber.c", "cy_difference(ct, ", "(unsigned)memcmp(ct, "),
    },
    ("vectors/test_digests.py", "test_known_answers and native-avx2 and (KEM-512 or DSA-44)"): {
        "one lane has a wrong twiddle": ("ring/r3329/tables_avx2.h", "296, 296, -882,", "296, 297, -882,"),
        "a reciprocal is too small": ("ring/r3329/coding.inc", "RECIPROCAL 20159", "RECIPROCAL 20100"),
        "signing skips the test of z": (
            "scheme/mldsa/sign.c",
            "&z->poly, cy_mldsa_z_bound(set)",
            "&z->poly, 1 << 20",
        ),
    },
}
