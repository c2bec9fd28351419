"""TLS 1.3 handshakes on loopback, between servers and clients that these tests start."""

import contextlib
import functools
import os
import re
import socket
import struct
import subprocess
import time
from pathlib import Path

import pytest

from keyfile.formats import key
from support import BUILD, require, run
from support.builds import locked, make

GROUPS = {
    "X25519MLKEM768": 4588,
    "SecP256r1MLKEM768": 4587,
    "SecP384r1MLKEM1024": 4589,
    "MLKEM512": 512,
    "MLKEM768": 513,
    "MLKEM1024": 514,
}
CERTIFY = "req -x509 -noenc -subj /CN=localhost -addext subjectAltName=DNS:localhost"
CERTIFY += " -keyout server.key -out server.crt"


@pytest.fixture(autouse=True)
def certificate(theirs):
    theirs(f"{CERTIFY} -newkey ec -pkeyopt group:P-256")


@contextlib.contextmanager
def started(command, directory, env):
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=directory, env=os.environ | env, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def announced_port(process):
    return next(int(line.rpartition(":")[2]) for line in process.stdout if line.startswith("ACCEPT"))


@contextlib.contextmanager
def serving(openssl, group):
    options = f"-accept 127.0.0.1:0 -cert server.crt -key server.key -tls1_3 -groups {group} -www"
    with started([openssl.program, "s_server", *options.split()], openssl.directory, openssl.env) as process:
        yield announced_port(process)


def connect(openssl, port, group):
    """The number of the group in the server's key share, from a dump of its hello."""
    options = f"-connect 127.0.0.1:{port} -CAfile server.crt -verify_return_error -groups {group} -msg"
    output = openssl(f"s_client {options}", input=b"").decode()
    assert "Verification: OK" in output and "TLSv1.3, Cipher is" in output
    hello = bytes.fromhex(re.findall(r"ServerHello\n((?: +[0-9a-f ]+\n)+)", output)[-1])
    at = 39 + hello[38] + 5
    while hello[at : at + 2] != b"\x00\x33":
        at += 4 + int.from_bytes(hello[at + 2 : at + 4], "big")
    return int.from_bytes(hello[at + 4 : at + 6], "big")


def check_both_roles(ours, theirs, group):
    with serving(ours, group) as port:
        assert connect(theirs, port, group) == GROUPS[group]
    assert "kem_encaps" in ours.ran()
    with serving(theirs, group) as port:
        assert connect(ours, port, group) == GROUPS[group]
    assert "kem_decaps" in ours.ran()


@pytest.mark.parametrize("group", GROUPS)
def test_against_the_built_in_code(ours, theirs, group):
    check_both_roles(ours, theirs, group)


def test_it_takes_over_groups_and_signatures_from_the_built_in_code(both, theirs):
    check_both_roles(both, theirs, "X25519MLKEM768")
    theirs(f"{CERTIFY} -newkey ML-DSA-65")
    with serving(both, "MLKEM768") as port:
        connect(theirs, port, "MLKEM768")
    assert both.ran() >= {"kem_encaps", "sig_sign_mu"}
    with serving(theirs, "MLKEM768") as port:
        connect(both, port, "MLKEM768")
    assert both.ran() >= {"kem_decaps", "sig_verify"}


@functools.cache
def go_peer():
    source, peer = Path(__file__).with_name("peer.go"), BUILD / "provider" / "peer"
    version = re.search(r"go1\.(\d+)", run([require("go"), "version"]).stdout)
    if int(version[1]) < 26:
        pytest.skip("Go 1.26 or later is not installed")
    with locked(peer):
        return make(peer, [source], lambda path: [require("go"), "build", "-o", path, source])


@pytest.mark.parametrize("group", ["X25519MLKEM768", "SecP256r1MLKEM768", "SecP384r1MLKEM1024"])
def test_against_go(ours, tmp_path, group):
    number = GROUPS[group]
    with serving(ours, group) as port:
        assert run([go_peer(), "client", number, port], cwd=tmp_path).stdout == f"group {number}\n"
    assert ours.ran() == {"kem_encaps"}
    with started([go_peer(), "server", str(number), "0"], tmp_path, {}) as process:
        assert connect(ours, announced_port(process), group) == number
        assert process.stdout.readline() == f"group {number}\n"
    assert ours.ran() == {"kem_decaps"}


NGINX = """
daemon off;
master_process off;
pid nginx.pid;
env WITNESS;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_protocols TLSv1.3;
        ssl_ecdh_curve X25519MLKEM768:X25519;
        ssl_certificate server.crt;
        ssl_certificate_key server.key;
        location / {{ return 200 $ssl_curve; }}
    }}
}}
"""


def test_curl_fetches_a_page_from_nginx(ours, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    (tmp_path / "nginx.conf").write_text(NGINX.format(port=port))
    nginx = [require("nginx", "/usr/sbin/nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    curl = [require("curl"), "-qsS", "--noproxy", "*", "--cacert", "server.crt", "--curves", "X25519MLKEM768"]
    curl += ["--resolve", f"localhost:{port}:127.0.0.1", f"https://localhost:{port}/"]
    with started(nginx, tmp_path, ours.env) as process:
        deadline = time.monotonic() + 60
        while not (tmp_path / "nginx.pid").exists():  # written once it listens
            assert process.poll() is None and time.monotonic() < deadline, "nginx did not start"
            time.sleep(0.02)
        assert run(curl, cwd=tmp_path, env=ours.env).stdout in ("0x11ec", "X25519MLKEM768")
    assert ours.ran() == {"kem_encaps", "kem_decaps"}


def first_answer(port, number, share):
    """The type of the record that answers a hello with this key share."""

    def sized(data, width=2):
        return len(data).to_bytes(width, "big") + data

    group = struct.pack(">H", number)
    extensions = {
        43: sized(b"\x03\x04", 1),
        10: sized(group),
        13: sized(b"\x04\x03"),
        51: sized(group + sized(share)),
    }
    body = b"\x03\x03" + bytes(33) + sized(b"\x13\x01") + b"\x01\x00"
    body += sized(b"".join(struct.pack(">H", kind) + sized(data) for kind, data in extensions.items()))
    with socket.create_connection(("127.0.0.1", port), timeout=60) as connection:
        connection.sendall(b"\x16\x03\x01" + sized(b"\x01" + sized(body, 3)))
        return {0x15: "alert", 0x16: "handshake"}[connection.recv(1)[0]]


def test_a_malformed_key_share_fails_that_handshake_alone(ours, theirs):
    pk, base_point = key("ML-KEM-768").pk, b"\x09" + bytes(31)
    malformed = [
        (4588, pk + base_point[:-1]),
        (4588, pk + base_point + b"\0"),
        (4588, b"\xff\xff" + pk[2:] + base_point),
        (4588, pk + bytes(32)),
        (4587, b"\x04" + bytes(64) + pk),
        (4587, b"\x02" + bytes(64) + pk),
        (513, pk[:-1]),
        (513, b"\xff\xff" + pk[2:]),
    ]
    with serving(ours, "X25519MLKEM768:SecP256r1MLKEM768:MLKEM768") as port:
        assert [first_answer(port, *case) for case in malformed] == ["alert"] * len(malformed)
        assert first_answer(port, 4588, pk + base_point) == first_answer(port, 513, pk) == "handshake"
        assert connect(theirs, port, "X25519MLKEM768") == 4588
