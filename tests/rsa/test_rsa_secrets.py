"""RSA and modular exponentiation with their secrets marked, and what they leave on the stack."""

import pytest

from api.stack import PLAIN_TARGETS
from bignum.test_multipliers import MULTIPLY, POWER, apply, multipliers
from caller.library import CrashError, Library, Marked, Rng, blank, secret
from caller.prototypes import Status
from ct import checkers
from keyfile.rsa_keys import generated, integers, lucky_seed, sample, to_der
from model import rsa
from rsa.calls import MSG, RANDOM, Calls, numbers
from rsa.test_rsa import wrong_ciphertexts
from support.mutants import Mutant

SECRET_CALLS = ("import_secret_key", "pkcs1_sign", "pss_sign", "oaep_encrypt", "oaep_decrypt")


def modexp(library, key, mark=bytes, **options):
    values = {"base": MSG, "exponent": rsa.to_bytes(key.dp)[:12], "modulus": rsa.to_bytes(key.p)}
    return library.call(
        "cyclotome_modexp", out=blank(128), **{k: mark(v) for k, v in values.items()}, **options
    )


@pytest.mark.parametrize("target", checkers.cells(small_too=True), ids=str)
def test_no_branch_or_address_depends_on_a_secret(library):
    call = Calls(library, generated(2048), mark=secret)
    made = call("keygen", rng=Rng(secret(lucky_seed(2048)))).sk
    assert min(sum(made.mask), sum(call.sk.mask)) > 1000, "the key lost its marks"
    assert not any(call("pss_sign").sig.mask + call("oaep_encrypt").ct.mask)
    assert all(call("oaep_decrypt").msg.mask[: len(MSG)])
    call("oaep_decrypt", Status.DECRYPTION_FAILED, ct=next(wrong_ciphertexts(call.key)))
    assert all(call("export_secret_number", number=4, out=blank(128)).out.mask[1:-1])
    assert all(modexp(library, call.key, secret).out.mask)


@pytest.mark.parametrize("target", checkers.cells(), ids=str)
def test_no_multiplier_branches_on_its_operands_at_any_size(library):
    for index, name in enumerate(multipliers(library)):
        for bits in () if "vartime" in name else (600, 1024, 1536, 2048, 3072, 4096):
            m = sample(4096).n >> 4096 - bits | 1
            assert apply(library, index, MULTIPLY, m - 2, m - 3, m, secret) == 6
            assert apply(library, index, POWER, m - 2, 5, m, secret) == m - 32


@pytest.mark.parametrize("target", checkers.cells(backend="portable"), ids=str)
def test_loading_and_saving_a_key_file_reveal_only_lengths(library):
    key = sample(2048)
    file = to_der(key, "expanded")
    mask = bytearray(len(file))
    for name in rsa.NUMBERS[2:]:
        contents = integers(getattr(key, name))[4:]
        mask[file.index(contents) : file.index(contents) + len(contents)] = b"\1" * len(contents)
    loaded = library.call("cyclotome_key_load", key=blank(8192), reason=None, file=Marked(file, bytes(mask)))
    sizes = {"file": blank(2000), "file_len": blank(8), "capacity": 2000}
    saved = library.call("cyclotome_key_save", key=loaded.key, form=3, encoding=1, **sizes)
    assert (loaded.status, saved.status) == (Status.OK, Status.OK)
    assert sum(saved.file.mask) > 1000


LEAKS = {
    "cy_limbs_select": Mutant(
        "bignum/limbs.c", r"(void cy_limbs_select\([^)]*\)\s*\{)", r"\1 if (!index) count = 1;"
    ),
    "oaep": Mutant(
        "scheme/rsa/oaep.c", r"cy_limb wrong =", r"if (work->block[0]) return false; cy_limb wrong ="
    ),
}


@pytest.mark.parametrize("place", LEAKS)
def test_the_checker_catches_a_planted_leak(place):
    target = checkers.EVERYDAY[0]
    target.require()
    with (
        Library(target, LEAKS[place].objects(target.config)) as library,
        pytest.raises(CrashError, match=place),
    ):
        Calls(library, sample(2048), mark=secret)("oaep_decrypt")


def stacks(library, key, random):
    call = Calls(library, key)
    padded = {name: value.rjust(256, b"\0") for name, value in numbers(key).items()}
    values = {"sk": call.sk, "pk": call.pk, "rng": Rng(random), "msg": random[-41:]} | padded
    for operation in SECRET_CALLS:
        library.turn = 0
        unwanted = {"import_secret_key": "sk", "oaep_decrypt": "msg"}.get(operation)
        yield call(operation, watch_stack=True, **{k: v for k, v in values.items() if k != unwanted}).stack
    library.turn = 0
    yield modexp(library, key, watch_stack=True).stack


def calls_that_leave_a_trace(library):
    first, second = (
        list(stacks(library, sample(2048), RANDOM)),
        stacks(library, generated(2048), RANDOM[::-1]),
    )
    return [name for name, a, b in zip((*SECRET_CALLS, "modexp"), first, second, strict=True) if a != b]


@pytest.mark.parametrize("target", PLAIN_TARGETS, ids=str)
def test_each_call_leaves_the_same_stack_whatever_the_secrets(library):
    assert calls_that_leave_a_trace(library) == []


@pytest.mark.parametrize("target", PLAIN_TARGETS, ids=str)
def test_key_generation_leaves_no_part_of_the_key_on_the_stack(library):
    key = generated(2048)
    stack = Calls(library, key)("keygen", rng=Rng(lucky_seed(2048)), watch_stack=True).stack
    values = [getattr(key, name) for name in rsa.NUMBERS[2:]] + [key.p // 2, key.q // 2]
    strings = [
        lucky_seed(2048),
        *(value.to_bytes(256, order).strip(b"\0") for value in values for order in ("big", "little")),
    ]
    assert not any(data[at : at + 8] in stack for data in strings for at in range(0, len(data) - 7, 4))


def test_the_comparison_catches_a_room_that_is_not_wiped():
    target = PLAIN_TARGETS[0]
    mutant = Mutant("bignum/room.c", r"(void cy_room_wipe\([^)]*\)\s*\{)", r"\1 return;")
    with Library(target, mutant.objects(target.config)) as library:
        assert "pkcs1_sign" in calls_that_leave_a_trace(library)


@pytest.mark.parametrize("target", [each for each in PLAIN_TARGETS if not each.config.runner], ids=str)
def test_the_stack_stays_within_the_documented_limits(library):
    call = Calls(library, sample(4096))
    limit = 24 if "CY_SMALL_STACK" in library.target.config.defines else 40
    assert len(call("pss_sign", watch_stack=True).stack) <= limit * 1024
    assert len(call("pss_verify", watch_stack=True).stack) <= 16 * 1024
