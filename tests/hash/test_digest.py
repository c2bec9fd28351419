import re

from model.mldsa import PRE_HASHES, pre_hash

MESSAGE = bytes((i * i + 7 * i + 128) % 256 for i in range(400))


def test_every_function_agrees_with_hashlib_at_every_length(target):
    printed = re.findall(r"digest (\d+) (\w+)", target.check("tests/hash/test_digest.c"))
    endings = [MESSAGE[start:] for start in range(len(MESSAGE), -1, -1)]
    assert {int(arc): digest for arc, digest in printed} == {
        arc: pre_hash(arc, b"".join(pre_hash(arc, msg) for msg in endings)).hex() for arc in PRE_HASHES
    }
