"""rsa.h against the model, and what it refuses."""

import math
from dataclasses import replace

import pytest

from api.targets import SANITIZED
from caller.examples import flipped, noise
from caller.library import Library, Rng, blank
from caller.prototypes import Status, functions
from keyfile.rsa_keys import generated, lucky_seed, sample
from model import rsa
from rsa.calls import DIGEST, LABEL, MSG, RANDOM, Calls, calls
from support import Target
from support.mutants import Mutant
from support.targets import TARGETS, cpu_runs

ANY_SALT = (1 << 64) - 1
OPERATIONS = [
    name.removeprefix("cyclotome_rsa_")
    for name, function in functions().items()
    if name.startswith("cyclotome_rsa_") and function.result == "cyclotome_status"
]
# The padding and the checks are the same on every back end.
FASTEST = [target for target in TARGETS if cpu_runs(target.backend)][-1]
on_one_target = pytest.mark.parametrize("target", [FASTEST], ids=str)
on_two_targets = pytest.mark.parametrize(
    "target", [FASTEST, Target(SANITIZED, FASTEST.backend, slow=True)], ids=str
)


def check_every_operation(call, hash_id=rsa.SHA256, msg=MSG):
    key, digest = call.key, rsa.digest(hash_id, MSG)
    values = {"hash": hash_id, "digest": digest, "salt_len": len(digest)}
    blocks = {
        "pkcs1": key.pkcs1_block(hash_id, digest),
        "pss": key.pss_block(hash_id, digest, RANDOM[: len(digest)]),
    }
    for padding, block in blocks.items():
        sig = call(f"{padding}_sign", **values).sig
        assert int.from_bytes(sig, "big") < key.n
        assert key.public(sig) == block
        call(f"{padding}_verify", sig=sig, **values)
        call(f"{padding}_verify", Status.BAD_SIGNATURE, sig=sig, **values | {"digest": flipped(digest, -1)})
    ct = call("oaep_encrypt", hash=hash_id, msg=msg).ct
    assert ct == key.public(key.oaep_block(hash_id, msg, RANDOM[: len(digest)], LABEL))
    assert call.decrypt(hash=hash_id, ct=ct) == msg


def test_every_operation_gives_the_models_answer(library):
    for bits in (2049,) if library.target.slow else (2048, 2049, 3072, 4096):
        check_every_operation(calls(library, sample(bits)))


def test_primes_may_be_of_unequal_length_and_in_either_order_and_e_may_be_long(library):
    short, long = sample(2048).p, sample(3072).p
    keys = [rsa.Key.of(short, long), rsa.Key.of(long, short, e=(1 << 256) - 189)]
    for key in keys[: 1 if library.target.slow else 2]:
        call = Calls(library, key)
        assert [call.number(name) for name in rsa.NUMBERS] == [getattr(key, name) for name in rsa.NUMBERS]
        assert key.public(call("pkcs1_sign").sig) == key.pkcs1_block(rsa.SHA256, DIGEST)


def test_key_generation_is_the_models(library):
    for bits in (2048,) if library.target.slow else (2048, 2049):
        call = Calls(library, generated(bits))
        result = call("keygen", rng=Rng(lucky_seed(bits)))
        assert (result.sk, result.draws) == (call.sk, (64,))
        assert call.key.bits == library.value("cyclotome_rsa_bits", pk=call.pk) == bits


@on_one_target
def test_keys_from_the_system_generator_are_sound(library):
    call = Calls(library, sample(2048))
    for bits in (2048, 2050, 2111, 2177):
        call.sk = call("keygen", bits=bits, rng=None).sk
        key = rsa.Key(*map(call.number, "nedpq"))
        assert (key, key.bits) == (rsa.Key.of(key.p, key.q), bits)
        assert math.gcd(key.n, rsa.small_primes_product()) == 1


@on_two_targets
def test_every_hash_with_the_shortest_and_longest_salt_and_message(library):
    call = calls(library, sample(2049))
    for hash_id in (3, 4, 7) if library.target.slow else rsa.HASHES:
        limit = library.value("cyclotome_rsa_oaep_limit", hash=hash_id, pk=call.pk)
        assert limit == 257 - 2 * len(rsa.digest(hash_id, b"")) - 2
        check_every_operation(call, hash_id, bytes(limit if hash_id % 2 else 0))
        call("oaep_encrypt", Status.BAD_LENGTH, hash=hash_id, msg=bytes(limit + 1))
    for salt_len in (0, 256 - 34):
        sig = call("pss_sign", salt_len=salt_len).sig
        assert call.key.public(sig) == call.key.pss_block(rsa.SHA256, DIGEST, RANDOM[:salt_len])
        call("pss_verify", sig=sig, salt_len=salt_len)
        call("pss_verify", sig=sig, salt_len=ANY_SALT)
        call("pss_verify", Status.BAD_SIGNATURE, sig=sig, salt_len=salt_len ^ 1)
    for salt_len in (256 - 33, ANY_SALT):
        call("pss_sign", Status.BAD_LENGTH, salt_len=salt_len)


@on_two_targets
def test_oaep_takes_sha1_with_labels_of_every_length_and_signatures_do_not(library):
    call = calls(library, sample(2049))
    for label in (noise("label", size) for size in (0, 55, 56, 63, 64, 119, 120, 300)):
        ct = call("oaep_encrypt", hash=rsa.SHA1, label=label).ct
        assert ct == call.key.public(call.key.oaep_block(rsa.SHA1, MSG, RANDOM[:20], label))
    assert call.decrypt(hash=rsa.SHA1, ct=ct, label=label) == MSG
    for operation in ("pkcs1_sign", "pkcs1_verify", "pss_sign", "pss_verify"):
        call(operation, Status.BAD_ARGUMENT, hash=rsa.SHA1, digest=bytes(20))


@on_two_targets
@pytest.mark.parametrize("bits", [2048, 2049])
def test_a_signature_of_a_block_with_any_part_wrong_is_refused(library, bits):
    call = calls(library, key := sample(bits))
    pkcs1, pss = key.pkcs1_block(rsa.SHA256, DIGEST), key.pss_block(rsa.SHA256, DIGEST, RANDOM[:32])
    for at in (1, 2, 99, -53, -52, -51, -37, -33, -32, -1):
        call("pkcs1_verify", Status.BAD_SIGNATURE, sig=key.secret(flipped(pkcs1, at)))
    wrong = [flipped(pss, at) for at in (1, 99, -66, -65, -34, -33, -2, -1)]
    wrong += [
        key.pss_block(rsa.SHA256, DIGEST, RANDOM[:32], b"\2"),
        key.pss_block(rsa.SHA256, DIGEST, b"", b""),
    ]
    blocks = (key.pss_block(rsa.SHA256, DIGEST, noise(salt, 32)) for salt in range(999))
    too_long = (int.from_bytes(block, "big") | 1 << bits - 1 for block in blocks)
    wrong.append(rsa.to_bytes(next(number for number in too_long if number < key.n)))
    for block in wrong:
        call("pss_verify", Status.BAD_SIGNATURE, sig=key.secret(block), salt_len=ANY_SALT)


@on_two_targets
def test_a_signature_or_ciphertext_must_be_below_n_and_of_its_length(library):
    call = calls(library, key := sample(2049))
    blocks = {
        "pkcs1_verify": key.secret(key.pkcs1_block(rsa.SHA256, DIGEST)),
        "pss_verify": key.secret(key.pss_block(rsa.SHA256, DIGEST, RANDOM[:32])),
        "oaep_decrypt": key.public(key.oaep_block(rsa.SHA256, MSG, RANDOM[:32], LABEL)),
    }
    for operation, good in blocks.items():
        call(operation, sig=good, ct=good)
        refusal = Status.DECRYPTION_FAILED if "oaep" in operation else Status.BAD_SIGNATURE
        numbers = (0, 1, key.n - 1, key.n, key.p, int.from_bytes(good, "big") + key.n)
        for bad in (b"", good[1:], b"\0" + good, *(rsa.to_bytes(number, key.size) for number in numbers)):
            call(operation, refusal, sig=bad, ct=bad)


def wrong_ciphertexts(key):
    block = key.oaep_block(rsa.SHA256, MSG, RANDOM[:32], LABEL)
    blocks = [flipped(block, at) for at in (0, 1, 33, -1)]
    blocks += [key.oaep_block(rsa.SHA256, MSG, RANDOM[:32], LABEL, mark) for mark in (b"\2\1", b"\x81")]
    blocks += [
        key.oaep_block(rsa.SHA256, b"", RANDOM[:32], LABEL, b""),
        key.oaep_block(rsa.SHA256, MSG, RANDOM[:32]),
    ]
    return map(key.public, blocks)


@on_two_targets
def test_oaep_has_one_failure(library):
    call = calls(library, sample(2048))
    for ct in wrong_ciphertexts(call.key):
        call("oaep_decrypt", Status.DECRYPTION_FAILED, ct=ct)
    call("oaep_decrypt", Status.SHORT_BUFFER, msg=blank(189), capacity=189)
    assert call.decrypt(msg=blank(190), capacity=190) == MSG


@on_two_targets
def test_bad_numbers_are_refused(library):
    key = sample(2048)
    composite = sample(2049).q * 5
    refusals = {
        Status.BAD_MODULUS: [{"n": n} for n in (0, 1, key.n - 1, key.n >> 1 | 1, (1 << 4096) + key.n)],
        Status.BAD_EXPONENT: [{"e": e} for e in (0, 1, 2, 65536, (1 << 256) + 65537)],
    }
    for status, changes in refusals.items():
        for change in changes:
            Calls(library, replace(key, **change))("import_public_key", status)
            Calls(library, replace(key, **change))("import_secret_key", status)
    order = (key.p - 1) * (key.q - 1)
    changes = [
        {"d": d} for d in (0, key.d + key.p - 1, key.d + key.q - 1, key.d + 2 * order, key.d + (1 << 4096))
    ]
    changes += [{"p": key.p + 1}, {"p": 1, "q": key.n}, {"q": key.q + (1 << 2304)}, {"n": key.n + 2}]
    unsound = [rsa.Key.of(key.p, key.p), rsa.Key.of(key.p, composite), rsa.Key.of(composite, key.p)]
    for wrong in (*(replace(key, **change) for change in changes), *unsound):
        Calls(library, wrong)("import_secret_key", Status.KEY_INCONSISTENT)
    for bits in (0, 2047, 4097):
        Calls(library, key)("keygen", Status.BAD_MODULUS, bits=bits)


@on_two_targets
def test_every_call_refuses_null_pointers_wiped_keys_and_a_failing_generator(library):
    call = calls(library, sample(2048))
    for operation in OPERATIONS:
        function = functions()[f"cyclotome_rsa_{operation}"]
        for parameter in function.parameters:
            name = parameter.name
            if name == "rng":
                for draw in range(1, 3 if operation == "pss_sign" else 2):
                    call(operation, Status.RNG_FAILED, rng=Rng(RANDOM, fails_at=draw))
            elif name == "hash":
                for hash_id in (0, 11, 13):
                    call(operation, Status.BAD_ARGUMENT, hash=hash_id)
            elif parameter.is_pointer:
                length = {} if (operation, name) == ("oaep_decrypt", "msg") else {f"{name}_len": 32}
                call(operation, Status.BAD_ARGUMENT, **{name: None}, **length)
            if name in ("pk", "sk") and not parameter.is_output:
                call(operation, Status.NOT_PREPARED, **{name: bytes(4096)})
            if name == "digest":
                call(operation, Status.BAD_LENGTH, digest=DIGEST[1:])
            if name in ("sig", "ct") and parameter.is_output:
                call(operation, Status.BAD_LENGTH, **{name: blank(257)})
    call("export_public_number", Status.NO_SECRET_KEY, number=3)
    call("export_secret_number", Status.BAD_ARGUMENT, number=9)
    call("export_secret_number", Status.SHORT_BUFFER, number=4, out=blank(127))
    assert call.number("p", 128) == call.key.p
    assert (
        library.value("cyclotome_rsa_public_key_of", sk=None)
        == library.value("cyclotome_rsa_size", pk=None)
        == 0
    )


@on_one_target
def test_a_corrupted_key_releases_nothing(library):
    call = calls(library, sample(2048))
    for name in ("p", "q", "dp", "dq", "qinv"):
        sk = flipped(call.sk, call.sk.index(getattr(call.key, name).to_bytes(128, "little")) + 50)
        for operation in ("pkcs1_sign", "pss_sign", "oaep_decrypt"):
            call(operation, Status.FAULT, sk=sk)


@pytest.mark.parametrize("half", ["mod_p", "mod_q"])
def test_a_fault_in_a_half_releases_nothing(half):
    glitch = Mutant("scheme/rsa/crt.c", r"/\* Garner", f"{half}[3] ^= 1; /* Garner")
    with Library(FASTEST, glitch.objects(FASTEST.config)) as library:
        call = Calls(library, sample(2048))
        for operation in ("pkcs1_sign", "pss_sign", "oaep_decrypt"):
            call(operation, Status.FAULT)


@on_one_target
def test_the_result_does_not_depend_on_the_blinding(library):
    call = calls(library, sample(2048))
    results = [call("pkcs1_sign", rng=rng) for rng in (Rng(bytes(255)), Rng(b"\xff" * 255), None)]
    assert {bytes(result.sig) for result in results} == {
        call.key.secret(call.key.pkcs1_block(rsa.SHA256, DIGEST))
    }
    assert results[0].draws == (255,)
