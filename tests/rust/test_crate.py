"""The crate's own tests, and programs outside the checkout that depend on it."""

import functools
import os
import re
import shutil
import uuid
from pathlib import Path

import pytest

from support import BUILD, ROOT, cmake_build, require, run
from support.builds import locked
from support.packages import UNOPTIMISED, git_url, unpack
from tools.meters.firmware import Firmware

TARGET = BUILD / "cargo"  # shared, so that the dependencies are compiled once
FIRMWARE = "thumbv7m-none-eabi"


def cargo(*arguments, cwd=ROOT, env=None):
    settings = {"CARGO_TARGET_DIR": str(TARGET), "CARGO_PROFILE_DEV_DEBUG": "0", "CARGO_INCREMENTAL": "0"}
    with locked(TARGET):
        return run([require("cargo"), *arguments], cwd=cwd, env=settings | (env or {}))


@functools.cache
def packaged():
    """The .crate file, after which everything that it needs is in cargo's cache."""
    cargo("fetch", "--locked")
    cargo("package", "--locked", "--allow-dirty", "--no-verify")
    return max(TARGET.glob("package/*.crate"), key=lambda path: path.stat().st_mtime)


def consumer(directory, source, dependency, more=""):
    """A crate of one file. It takes the versions in the project's lock file."""
    directory.mkdir()
    shutil.copy(ROOT / source, directory / "main.rs")
    shutil.copy(ROOT / "Cargo.lock", directory)
    manifest = '[package]\nname = "consumer"\nedition = "2024"\n[workspace]\n'
    more = more or '[[bin]]\nname = "consumer"\npath = "main.rs"\n'
    (directory / "Cargo.toml").write_text(f"{manifest}[dependencies]\ncyclotome = {{ {dependency} }}\n{more}")
    return directory


def test_the_crate_s_tests_and_the_examples_in_the_docs_pass():
    output = cargo("test", "--locked", "--features=getrandom", "--test=api", env=prebuilt()).stdout
    output += cargo("test", "--locked", "--features=getrandom", "--doc", env=prebuilt()).stdout
    assert "docs/rust.md" in output and "docs/migration.md" in output
    assert "every_kem_has_a_type_that_agrees_with_the_library ... ok" in output


def prebuilt():
    return {"CYCLOTOME_LIB_DIR": str(cmake_build())}


def test_the_packaged_crate_builds_offline_with_prefixed_symbols_and_no_executable_stack(tmp_path):
    dependency = f'path = "{unpack(packaged(), tmp_path)}", features = ["getrandom"]'
    user = consumer(tmp_path / "user", "bindings/rust/examples/quickstart.rs", dependency)
    result = cargo("run", "--offline", "--message-format=json", cwd=user, env={"CFLAGS": "-O0"})
    assert re.search("verified a signature on (avx|neon)", result.stdout)

    program = re.search(r'"executable":"(.*?)"', result.stdout)[1]
    assert re.search(r"GNU_STACK.* RW +0", run([require("readelf"), "--wide", "--segments", program]).stdout)
    archive = Path(re.search(r'"out_dir":"([^"]*/cyclotome-[^"]*)"', result.stdout)[1], "libcyclotome.a")
    defined = run([require("nm"), "--defined-only", "--extern-only", "--format=just-symbols", archive]).stdout
    assert {name.partition("_")[0] for name in defined.split()} - {"DW.ref."} == {"cyclotome", "cy"}


@pytest.fixture
def repository(tmp_path):
    """A git URL, whose copies are then removed from cargo's cache."""
    name = f"cyclotome-test-{uuid.uuid4().hex}"
    yield git_url(tmp_path / name)
    for copy in Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo")).glob(f"git/*/{name}-*"):
        shutil.rmtree(copy)


@pytest.mark.long
def test_a_git_url_builds_and_runs(tmp_path, repository):
    dependency = f'git = "{repository}", features = ["getrandom"]'
    user = consumer(tmp_path / "user", "bindings/rust/examples/quickstart.rs", dependency)
    assert "verified a signature on portable" in cargo("run", cwd=user, env=UNOPTIMISED).stdout


def firmware_flags():
    """Without `rustup target add`, this builds the target's `core` from Rust's sources, once."""
    rustc = require("rustc")
    sysroot = Path(run([rustc, "--print=sysroot"]).stdout.strip())
    if (sysroot / "lib/rustlib" / FIRMWARE).exists():
        return ""
    roots = [root / "lib/rustlib/src/rust/library" for root in (sysroot, ROOT / ".tools/rust-src")]
    if not (sources := next(filter(Path.exists, roots), None)):
        pytest.skip(f"neither Rust's {FIRMWARE} target nor rust-src is installed")
    own = BUILD / f"sysroot-{run([rustc, '--version']).stdout.split()[1]}"
    libraries = own / "lib/rustlib" / FIRMWARE / "lib"
    command = [rustc, f"--target={FIRMWARE}", "--edition=2024", "--crate-type=rlib", f"--sysroot={own}"]
    command += ["--cap-lints=allow", f"--out-dir={libraries}", "-Zforce-unstable-if-unmarked"]
    with locked(own):
        if not (libraries / "libcompiler_builtins.rlib").exists():
            unstable = {"RUSTC_BOOTSTRAP": "1"}
            run([*command, "--crate-name=core", sources / "core/src/lib.rs"], env=unstable)
            empty = "#![feature(compiler_builtins)] #![compiler_builtins] #![no_std]"  # libgcc stands in
            run([*command, "--crate-name=compiler_builtins", "-"], input=empty, env=unstable)
    return f"--sysroot={own}"


def test_the_packaged_crate_runs_on_a_cortex_m3_and_links_only_its_sets(tmp_path):
    require("qemu-system-arm")
    gcc, env = require("arm-none-eabi-gcc"), {"CARGO_TARGET_THUMBV7M_NONE_EABI_RUSTFLAGS": firmware_flags()}
    dependency = f'path = "{unpack(packaged(), tmp_path)}", features = ["small-stack"]'
    library = '[lib]\npath = "main.rs"\ncrate-type = ["staticlib"]\n'
    user = consumer(tmp_path / "user", "tests/rust/firmware.rs", dependency, library)
    cargo("build", "--offline", f"--target={FIRMWARE}", cwd=user, env=env | {"CFLAGS": "-O0"})

    elf = tmp_path / "firmware.elf"
    command = [gcc, "-mcpu=cortex-m3", "-mthumb", "-Iboards", "boards/cortex_m.c", "boards/cortex_m_libc.c"]
    command += [TARGET / FIRMWARE / "debug/libconsumer.a", "-nostartfiles", "--specs=nano.specs"]
    run([*command, "--specs=nosys.specs", "-Tboards/cortex_m.ld", "-Wl,--gc-sections", "-o", elf], cwd=ROOT)
    result = Firmware("cortex-m3", elf).run()
    assert result.status == 0, result.output
    linked = run([require("arm-none-eabi-nm"), elf]).stdout
    assert set(re.findall(r"cyclotome_(\w+)_keygen", linked)) == {"mlkem768", "mldsa65"}
