"""A key exchange with OpenSSH's server, by sntrup761x25519-sha512 (RFC 4253, and OpenSSH's PROTOCOL).

The server is the test's own, on a pair of pipes, with a throwaway host key. Nothing listens.
"""

import contextlib
import hashlib
import os
import pwd
import shutil
import struct
import subprocess
import tempfile
import threading
from pathlib import Path

import pytest
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ed25519, x25519

from caller.examples import flipped
from caller.scheme import Scheme
from support import ROOT

KEX = "sntrup761x25519-sha512@openssh.com"  # the name that every release since 8.5 knows
VERSION = b"SSH-2.0-cyclotome"
KEXINIT, KEX_ECDH_INIT, KEX_ECDH_REPLY = 20, 30, 31
INSTALLED = ROOT / ".tools/openssh"


def sshd():
    for candidate in (os.environ.get("CYCLOTOME_SSHD"), INSTALLED / "bin/sshd", "/usr/sbin/sshd"):
        if path := candidate and shutil.which(candidate):
            return os.path.abspath(path)
    pytest.skip("OpenSSH's sshd is not installed (CYCLOTOME_SSHD can name one)")


@pytest.fixture(scope="module")
def sshd_command():
    """The server that CI installs runs from a copy, since the checkout may be closed to user `nobody`."""
    found = sshd()
    if Path(found) != INSTALLED / "bin/sshd":
        yield [found]
        return
    with tempfile.TemporaryDirectory() as directory:
        os.chmod(directory, 0o755)
        for part in ("bin", "lib", "libexec"):
            shutil.copytree(INSTALLED / part, Path(directory, part), symlinks=True)
        yield [
            f"{directory}/bin/sshd",
            f"-oSshdSessionPath={directory}/libexec/sshd-session",
            f"-oSshdAuthPath={directory}/libexec/sshd-auth",
        ]


def strings(*values):
    return b"".join(struct.pack(">I", len(value)) + value for value in values)


def split_strings(data):
    while data:
        end = 4 + int.from_bytes(data[:4], "big")
        yield data[4:end]
        data = data[end:]


@contextlib.contextmanager
def server(sshd_command, host_key):
    """Root runs it as nobody, so that it needs no account or directory of its own."""
    nobody = pwd.getpwnam("nobody")
    identity = (
        {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []} if os.geteuid() == 0 else {}
    )
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "host_key")
        path.touch(0o600)
        form = serialization.Encoding.PEM, serialization.PrivateFormat.OpenSSH, serialization.NoEncryption()
        path.write_bytes(host_key.private_bytes(*form))
        for owned in (directory, path) if identity else ():
            os.chown(owned, nobody.pw_uid, nobody.pw_gid)
        command = [*sshd_command, "-i", "-e", "-f", os.devnull, "-h", path, f"-oKexAlgorithms={KEX}"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, cwd=directory, **pipes, **identity) as process:
            watchdog = threading.Timer(120, process.kill)
            watchdog.start()
            try:
                yield process
            finally:
                watchdog.cancel()


def send(process, payload):
    padding = 4 + -(len(payload) + 9) % 8
    process.stdin.write(strings(bytes([padding]) + payload + bytes(padding)))
    process.stdin.flush()


def receive(process, kind):
    packet = process.stdout.read(int.from_bytes(process.stdout.read(4), "big"))
    assert packet[1:2] == bytes([kind]), packet
    return packet[1 : -packet[0]]


def test_openssh_signs_the_exchange_hash_of_our_shared_secret(library, sshd_command):
    kem, host_key = Scheme(library, "sntrup761"), ed25519.Ed25519PrivateKey.generate()
    keys, curve_key = kem.once("keygen", rng=None), x25519.X25519PrivateKey.generate()
    our_share = keys.pk + curve_key.public_key().public_bytes_raw()
    choices = [KEX, "ssh-ed25519", *["aes128-ctr"] * 2, *["hmac-sha2-256"] * 2, "none", "none", "", ""]
    our_offer = bytes([KEXINIT]) + os.urandom(16) + strings(*map(str.encode, choices)) + bytes(5)

    with server(sshd_command, host_key) as process:
        their_version = process.stdout.readline().rstrip()
        assert their_version.startswith(b"SSH-2.0-OpenSSH")
        process.stdin.write(VERSION + b"\r\n")
        send(process, our_offer)
        their_offer = receive(process, KEXINIT)
        send(process, bytes([KEX_ECDH_INIT]) + strings(our_share))
        host_blob, their_share, signature_blob = split_strings(receive(process, KEX_ECDH_REPLY)[1:])

    assert host_blob == strings(b"ssh-ed25519", host_key.public_key().public_bytes_raw())
    _, signature = split_strings(signature_blob)
    transcript = strings(VERSION, their_version, our_offer, their_offer, host_blob, our_share, their_share)
    curve_secret = curve_key.exchange(x25519.X25519PublicKey.from_public_bytes(their_share[-32:]))

    def verify(ct):
        secret = hashlib.sha512(kem.once("decaps", sk=keys.sk, ct=ct).ss + curve_secret).digest()
        host_key.public_key().verify(signature, hashlib.sha512(transcript + strings(secret)).digest())

    verify(their_share[:-32])
    with pytest.raises(InvalidSignature):
        verify(flipped(their_share[:-32], 0))
