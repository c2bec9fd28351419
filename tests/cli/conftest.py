import functools

import pytest

from api.targets import SANITIZED
from cli.shell import SOURCES, Shell
from keyfile.formats import key
from support import NATIVE, Target, program
from support.targets import HOST_BACKENDS


def with_keys(shell):
    for stem, name in (("kem", "ML-KEM-768"), ("dsa", "ML-DSA-44")):
        shell[f"{stem}.key"], shell[f"{stem}.pub"] = key(name).pem("seed"), key(name).pem("public")
    shell["msg"] = b"hello"
    return shell


@functools.cache
def sanitized_program():
    return program(SANITIZED, *SOURCES)


@pytest.fixture
def release(tmp_path):
    """The command as users build it, in a directory with kem.key, kem.pub, dsa.key, dsa.pub and msg."""
    return with_keys(Shell(tmp_path))


@pytest.fixture(params=["release", "sanitized"])
def cyclotome(request, release):
    """Likewise, and again under the sanitizers. Scanning for leaks would take longer than all the rest."""
    if request.param == "sanitized":
        release.program, release.env = sanitized_program(), {"ASAN_OPTIONS": "detect_leaks=0:exitcode=99"}
    return release


@pytest.fixture(params=HOST_BACKENDS)
def on_backend(request, release):
    Target(NATIVE, request.param).require()
    release.env = {"CYCLOTOME_BACKEND": request.param}  # a warning fails the test if another one runs
    return release
