"""The wheel's contents, installs outside the checkout, the types, and the examples in the docs."""

import re
import sys
import zipfile

import pytest

from support import ROOT, require, run
from support.packages import PIP, UNOPTIMISED, git_url, site, wheel

USER = """
import sys, cyclotome

key = cyclotome.KEMPrivateKey.generate("ML-KEM-768")
sent = key.public_key().encapsulate()
assert key.decapsulate(sent.ciphertext) == sent.shared_secret
signer = cyclotome.load_private_key(open("signer.pem").read())
signer.public_key().verify(signer.sign(b"hello"), b"hello")
assert cyclotome.__file__.startswith(sys.prefix) and "numpy" not in sys.modules
"""


def install_and_use(directory, *arguments, env=None):
    python = directory / "venv/bin/python"
    run([sys.executable, "-m", "venv", "--without-pip", directory / "venv"])
    run([*PIP, "--python", python, "install", "--no-compile", *arguments], cwd=directory, env=env)
    run([python.with_name("cyclotome"), "keygen", "ML-DSA-65", "-o", "signer.pem"], cwd=directory)
    run([python, "-I", "-c", USER], cwd=directory)
    return python


def test_the_wheel_installs_offline_with_its_command(tmp_path):
    install_and_use(tmp_path, "--no-index", "--no-deps", wheel())


@pytest.mark.long
def test_a_git_url_installs_with_its_dependencies(tmp_path):
    url = git_url(tmp_path / "repository")
    python = install_and_use(tmp_path, "-Ccmake.build-type=None", f"git+{url}", env=UNOPTIMISED)
    product = "import cyclotome; print(cyclotome.Ring(17, 'x^2 + 1').mul([1, 2], [3, 4]))"
    assert run([python, "-I", "-c", product], cwd=tmp_path).stdout == "[12 10]\n"


def test_the_wheel_holds_one_stable_module_its_types_and_the_command():
    assert "-cp311-abi3-" in wheel().name
    names = [
        name for name in zipfile.ZipFile(wheel()).namelist() if not re.search(r"\.py$|dist-info|/$", name)
    ]
    expected = ["_native.abi3.so", "_native.pyi", "py.typed", "cyclotome"]
    assert sorted(name.rpartition("/")[2] for name in names) == sorted(expected)


@pytest.mark.parametrize("name", ["cyclotome/_native.abi3.so", "bin/cyclotome"])
def test_a_binary_needs_only_libc_and_has_no_executable_stack(name):
    listing = run([require("readelf"), "--wide", "--dynamic", "--segments", site() / name]).stdout
    assert re.search(r"GNU_STACK.* RW +0x", listing)
    assert all(
        need.startswith(("libc.", "libm.", "ld-")) for need in re.findall(r"NEEDED.*\[(.*)\]", listing)
    )


def test_the_module_exports_its_entry_point_alone():
    command = [require("nm"), "--dynamic", "--defined-only", "--format=just-symbols"]
    assert run([*command, site() / "cyclotome/_native.abi3.so"]).stdout.split() == ["PyInit__native"]


def test_the_stub_lists_the_module_s_functions_and_every_public_name_exists(cy):
    stub = (site() / "cyclotome/_native.pyi").read_text()
    assert set(re.findall(r"^def (\w+)", stub, re.M)) == {name for name in dir(cy._native) if name[0] != "_"}
    assert all(hasattr(cy, name) for name in dir(cy))
    assert not hasattr(cy, "Rng")


def test_the_c_library_and_both_packages_have_one_version(cy):
    assert f"-{cy.__version__}-" in wheel().name
    assert f'\nversion = "{cy.__version__}"' in (ROOT / "Cargo.toml").read_text()


@pytest.mark.parametrize("page", ["python.md", "tutorial.md", "migration.md"])
def test_the_examples_in_the_docs_run(page, tmp_path):
    blocks = re.findall(r"^```python\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.M | re.S)
    assert blocks
    run([sys.executable, "-W", "error", "-c", "".join(blocks)], cwd=tmp_path, env={"PYTHONPATH": str(site())})


def test_a_type_checker_sees_the_installed_package(tmp_path):
    (tmp_path / "user.py").write_text(
        "import cyclotome\n"
        "key = cyclotome.KEMPrivateKey.generate('Saber')\n"
        "size: int = key.scheme.ciphertext_size + cyclotome.Ring(17, 'x + 1').mul([1], [2]).size\n"
        "key.decapsulate('text')\n"
    )
    command = [require("mypy"), "--strict", f"--cache-dir={site().parent.parent}/mypy", "user.py"]
    found = run(command, cwd=tmp_path, env={"PYTHONPATH": str(site())}, check=False).stdout
    assert re.findall(r"user.py:(\d+): error", found) == ["4"], found
