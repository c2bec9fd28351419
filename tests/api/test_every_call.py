"""Rules that hold for every call. The calls come from the headers, so a new one is tested unasked."""

from dataclasses import replace

import pytest

from caller.examples import every_call, example, example_for, expected_status, keys, prepared_kind
from caller.library import Reader, Rng, blank
from caller.prototypes import Status
from caller.scheme import DETERMINISTIC, Scheme, check
from model import KEMS, SIGS


def draws_of(scheme, function):
    if function.name.endswith("keygen"):
        return tuple(map(len, example(scheme.name)["draws"]))
    if not function.takes("rng"):
        return ()
    return scheme.model.encaps_draws if scheme.name in KEMS else (32,) * scheme.model.standard


def test_each_call_gives_the_answer_of_the_model(scheme):
    for function, arguments in every_call(scheme, supported=False):
        result, values = scheme.call(function, **arguments), example_for(scheme, function)
        check(function, result, expected_status(scheme, function))
        if result.status == Status.OK:
            assert result.draws == draws_of(scheme, function), function.name
            for name in result.outputs.keys() - {"prepared", "stream"}:
                assert result.outputs[name] == values[name], f"{function.name}: {name}"
            if "stream" in result.outputs:
                assert scheme.finish(result.stream, values["msg"]) == values["mu"], function.name


def test_a_null_pointer_is_a_bad_argument(scheme):
    for function, arguments in every_call(scheme):
        for name in (each.name for each in function.parameters if each.is_pointer and each.name != "rng"):
            length = {f"{name}_len": len(arguments.get(name, b"")) or 1}
            result = scheme.call(function, **arguments | {name: None} | length)
            if name in ("kem", "scheme"):  # the outputs have no known size
                assert result.status == Status.BAD_ARGUMENT, function.name
            else:
                check(function, result, Status.BAD_ARGUMENT, f"with null {name}")


def test_a_null_callback_is_a_bad_argument(scheme):
    for function, arguments in every_call(scheme):
        for each in function.parameters:
            if "cyclotome_reader" in each.type or (each.name == "rng" and draws_of(scheme, function)):
                result = scheme.call(function, **arguments | {each.name: bytearray(16)})
                check(function, result, Status.BAD_ARGUMENT, f"with an empty {each.name}")


def test_a_wrong_length_is_refused(scheme):
    for function, arguments in every_call(scheme):
        for name in ("pk", "sk", "ct", "seed", "digest", "sig"):
            if function.takes(f"{name}_len"):
                status, value = Status.BAD_SIGNATURE if name == "sig" else Status.BAD_LENGTH, arguments[name]
                for wrong in (b"", value[:-1], value + b"\0"):
                    check(function, scheme.call(function, **arguments | {name: wrong}), status, name)
                for excess in (1 << 16, 1 << 32):
                    length = {f"{name}_len": len(value) + excess}
                    check(function, scheme.call(function, **arguments | length), status, name)


def test_a_generator_that_fails_at_any_call_fails_the_operation(scheme):
    for function, arguments in every_call(scheme):
        for call in range(len(draws_of(scheme, function))):
            failing = replace(arguments["rng"], fails_at=call + 1)
            check(function, scheme.call(function, **arguments | {"rng": failing}), Status.RNG_FAILED)


def test_the_deterministic_generator_makes_no_key_and_no_ciphertext(scheme):
    for function, arguments in every_call(scheme):
        if function.takes("rng") and not function.takes("sig"):
            check(function, scheme.call(function, **arguments | {"rng": DETERMINISTIC}), Status.RNG_FAILED)


def test_a_null_generator_is_the_system_s(scheme):
    for function, arguments in every_call(scheme):
        if draws_of(scheme, function):
            first, second = (scheme.call(function, **arguments | {"rng": None}) for _ in range(2))
            assert first.status == second.status == Status.OK, function.name
            assert all(first.outputs[name] != second.outputs[name] for name in first.outputs), function.name


def test_a_prepared_key_of_another_kind_or_set_is_refused(scheme):
    others = [Scheme(scheme.library, name) for name in KEMS | SIGS if name != scheme.name]
    others = [
        other
        for other in others
        if other.sizes["pk"] == scheme.sizes["pk"] or other.name in ("ML-KEM-512", "ML-DSA-44")
    ]
    for function, arguments in every_call(scheme):
        if function.reads("prepared"):
            kind, size = prepared_kind(function), len(arguments["prepared"])
            wrong = [other.once(f"prepare_{kind}_key", **keys(other, function)).prepared for other in others]
            if kind == "secret":
                wrong.append(scheme.once("prepare_public_key", pk=example(scheme.name)["pk"]).prepared)
            for prepared in (bytes(size), blank(size), *wrong):
                result = scheme.call(function, **arguments | {"prepared": prepared})
                check(function, result, Status.NOT_PREPARED)


def test_a_prepared_key_works_wherever_it_is_moved(scheme):
    for function, arguments in every_call(scheme):
        if function.reads("prepared"):
            results = []
            for scheme.library.turn in range(7):
                results.append(scheme.call(function, **arguments))
            assert all((each.status, each.outputs) == (Status.OK, results[0].outputs) for each in results)


def test_a_context_that_is_too_long_is_refused(dsa):
    for function, arguments in every_call(dsa):
        if function.takes("context"):
            for size in (256, 257, 65536) if dsa.model.standard else (1, 255, 256):
                check(
                    function, dsa.call(function, **arguments | {"context": bytes(size)}), Status.BAD_CONTEXT
                )


def test_a_reader_that_fails_at_any_call_fails_the_operation(dsa):
    for function, arguments in every_call(dsa):
        if function.name.endswith("_reader"):
            name = "pk" if function.takes("pk") else "sk"
            reads = dsa.call(function, **arguments).reads
            stride = max(1, reads // (4 if dsa.library.target.slow else 40))
            for call in {*range(1, reads, stride), reads}:
                result = dsa.call(function, **arguments | {name: Reader(arguments[name], call)})
                check(function, result, Status.READ_FAILED, f"at read {call}")


@pytest.mark.parametrize("hash_id", [0, 13, 256 + 3])
def test_an_unknown_pre_hash_is_a_bad_argument(library, hash_id):
    dsa, values = Scheme(library, "ML-DSA-44"), example("ML-DSA-44")
    inputs = {"hash": hash_id, "digest": values["digest"]}
    dsa("sign_prehashed", Status.BAD_ARGUMENT, sk=values["sk"], rng=Rng(bytes(32)), **inputs)
    dsa("verify_prehashed", Status.BAD_ARGUMENT, pk=values["pk"], sig=values["sig"], **inputs)
