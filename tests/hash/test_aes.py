import re

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes


def test_the_keystream_is_that_of_openssl(target):
    printed = re.search(r"key (\w+) stream (\w+)", target.check("tests/hash/test_aes.c"))
    key, stream = map(bytes.fromhex, printed.groups())
    assert stream == Cipher(algorithms.AES(key), modes.CTR(bytes(16))).encryptor().update(bytes(5120))
