"""OpenSSL 3.0 with the provider, and OpenSSL 3.5 or later with and without it."""

import functools
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

import pytest

import support
from support import BUILD, ROOT, cmake_build, require, require_file, run
from support.builds import locked, make

SOURCES = sorted(ROOT.glob("bindings/openssl/*.c"))
CONFIGURATION = """
openssl_conf = setup
[setup]
providers = providers
alg_section = algorithms
[providers]
{first} = {first}_settings
{second} = {second}_settings
[default_settings]
activate = 1
[cyclotome_settings]
module = {module}
activate = 1
[algorithms]
default_properties = ?provider=cyclotome
"""


@functools.cache
def witnessed_module(prefix):
    """The provider for the OpenSSL under `prefix`, with witness.c between it and the library."""
    require_file(prefix / "include/openssl/core.h", "libssl-dev")
    witness, archive = Path(__file__).with_name("witness.c"), cmake_build() / "libcyclotome.a"
    wrapped = [
        f"-Wl,--wrap=cyclotome_{name}" for name in re.findall(r"^WRAP\((\w+)", witness.read_text(), re.M)
    ]
    command = [
        require("cc"),
        "-O1",
        "-shared",
        "-fPIC",
        "-Iinclude",
        f"-I{prefix}/include",
        *SOURCES,
        witness,
        archive,
    ]
    command += [*wrapped, f"-L{prefix}/lib", "-lcrypto"]
    module = BUILD / "provider" / prefix.name / "cyclotome.so"
    with locked(module):
        inputs = [*ROOT.glob("bindings/openssl/*"), witness, archive]
        return make(module, inputs, lambda path: [*command, "-o", path])


@dataclass
class OpenSsl:
    program: str
    directory: Path
    env: dict

    def __call__(self, line, **options):
        return self.run(line, **options).stdout

    def run(self, line, **options):
        return run(
            [self.program, *shlex.split(line)], cwd=self.directory, env=self.env, text=False, **options
        )

    def refuses(self, line, reason):
        result = self.run(line, check=False)
        assert result.returncode == 1 and reason in result.stderr.decode(), result

    def ran(self):
        """The library's operations since the last look."""
        path = Path(self.env["WITNESS"])
        found = set(path.read_text().split())
        path.write_text("")
        return found


def with_provider(program, directory, name, order=("default", "cyclotome")):
    module = witnessed_module(Path(program).resolve().parents[1])
    configuration, witness = directory / f"{name}.cnf", directory / f"{name}.witness"
    configuration.write_text(CONFIGURATION.format(first=order[0], second=order[1], module=module))
    witness.write_text("")
    witness.chmod(0o666)
    return OpenSsl(program, directory, {"OPENSSL_CONF": str(configuration), "WITNESS": str(witness)})


@pytest.fixture
def ours(tmp_path):
    """The system's OpenSSL, which on Debian 12 is 3.0, with the provider."""
    return with_provider(str(require_file("/usr/bin/openssl", "openssl")), tmp_path, "ours")


@pytest.fixture
def theirs(tmp_path):
    return OpenSsl(support.openssl(), tmp_path, {"OPENSSL_CONF": "/dev/null"})


@pytest.fixture(params=[("default", "cyclotome"), ("cyclotome", "default")], ids="-".join)
def both(tmp_path, request):
    """An OpenSSL that has these algorithms itself, with the provider loaded before or after its own."""
    return with_provider(support.openssl(), tmp_path, "both", request.param)
