"""The module as CMake builds and installs it, and the examples of its manual."""

import re

from support import ROOT, cmake_build, require, require_file, run


def test_the_installed_module_runs_the_examples_and_exports_only_its_entry(tmp_path):
    require_file("/usr/include/openssl/core.h", "libssl-dev")
    run([require("cmake"), "--install", cmake_build(), "--prefix", tmp_path / "prefix"])
    [module] = tmp_path.rglob("ossl-modules/cyclotome.so")
    assert run(["nm", "-D", "--defined-only", "-j", module]).stdout.split() == ["OSSL_provider_init"]
    assert re.search(r"GNU_STACK.* RW ", run(["readelf", "-lW", module]).stdout)

    blocks = re.findall(r"^```(\w+)\n(.*?)^```", (ROOT / "docs/openssl.md").read_text(), re.M | re.S)
    [configuration] = [text for language, text in blocks if language == "ini"]
    (tmp_path / "cyclotome.cnf").write_text(
        configuration.replace("/usr/local/lib/ossl-modules", str(module.parent))
    )
    script = "".join(text for language, text in blocks if language == "sh" and "openssl " in text)
    output = run(["sh", "-eu", "-c", script], cwd=tmp_path, env={"PATH": "/usr/bin:/bin"}).stdout
    assert "X25519MLKEM768 @ cyclotome" in output and "root.crt: OK" in output
