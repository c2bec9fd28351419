"""The examples in the help and in the docs, and the demo, all run."""

import os
import re

import pytest

from support import NATIVE, ROOT, cmake_build, library, openssl, run

# In an order in which each example finds the files of those before it.
COMMANDS = ["list", "keygen", "pubkey", "encaps", "decaps", "sign", "verify", "mu"]
COMMANDS += ["encrypt", "decrypt", "convert", "inspect", "plan", "speed", "selftest"]


def run_script(script, directory, *tools):
    search = os.pathsep.join([str(cmake_build()), *map(os.path.dirname, tools), os.environ["PATH"]])
    return run(["sh", "-eu", "-c", script], cwd=directory, env={"PATH": search}).stdout


def blocks(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.M | re.S)
    assert found
    return found


def test_every_command_has_help_whose_examples_run(release):
    overview = release("help").decode()
    assert re.findall(r"^  (\w+)  ", overview, re.M) == [*COMMANDS, "help"]
    pages = [overview]
    for name in COMMANDS:
        pages.append(release(f"help {name}").decode())
        assert release(f"{name} --help").decode() == release(f"{name} x -h").decode() == pages[-1]
    assert max(len(line) for page in pages for line in page.splitlines()) <= 100
    examples = [re.search(r"^Examples:\n((?:  .*\n)+)", page, re.M)[1] for page in pages]
    run_script("mkdir new; cd new; echo hello > message.txt\n" + "".join(examples), release.directory)


def test_the_manual_names_every_command_and_option(release):
    manual = (ROOT / "docs/cli.md").read_text()
    options = {
        word for name in COMMANDS for word in re.findall(r"--[a-z-]+", release(f"help {name}").decode())
    }
    assert [word for word in (*COMMANDS, *options) if not re.search(rf"`(-\w, )?{word}[ `]", manual)] == []


def test_the_version_is_the_headers(release):
    version = re.search(r'CYCLOTOME_VERSION "(.*)"', (ROOT / "include/cyclotome/base.h").read_text())[1]
    assert release("--version").decode().startswith(f"cyclotome {version} (")


def test_the_shell_examples_in_the_docs_run(tmp_path):
    run_script("".join(block for block in blocks("cli.md", "sh") if "openssl" not in block), tmp_path)


def test_the_examples_with_openssl_run(tmp_path):
    run_script("".join(block for block in blocks("cli.md", "sh") if "openssl" in block), tmp_path, openssl())


def compiled(source, directory):
    command = [*NATIVE.command(), "-Wall", "-Wextra", "-Werror", f"-I{ROOT}/include", "-xc", "-", "-xnone"]
    run([*command, library(NATIVE), "-o", directory / "example"], input=source)
    return directory / "example"


@pytest.mark.parametrize(
    "page", [*ROOT.glob("README.md"), ROOT / "docs/api.md", ROOT / "docs/rsa.md"], ids=lambda page: page.name
)
def test_the_programs_in_the_introductions_succeed(tmp_path, page):
    for source in blocks(page, "c"):
        run([compiled(source, tmp_path)])


def test_the_key_file_program_prints_the_public_key(release):
    (source,) = blocks("key-files.md", "c")
    example = compiled(source, release.directory)
    assert run([example], input=release["kem.key"], text=False).stdout == release["kem.pub"]
    assert "no PEM or DER key" in run([example], input="junk", check=False).stderr


def test_the_sample_in_the_specification_is_a_frozen_one():
    (sample,) = blocks("key-files.md", "pem")
    assert sample == (ROOT / "tests/keyfile/samples/Dilithium2.seed.pem").read_text()


def test_the_demo_exchanges_signs_shows_the_speed_and_cleans_up(tmp_path):
    output = run(["sh", ROOT / "cli/demo.sh", cmake_build()], env={"TMPDIR": str(tmp_path)}).stdout
    sent, received = re.findall(r"^[0-9a-f]{64}$", output, re.M)
    assert sent == received
    for words in ("good signature", "invalid signature", "Back end: ", "ML-KEM-768       decaps"):
        assert words in output
    assert list(tmp_path.iterdir()) == []
