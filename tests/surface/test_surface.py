"""What programs may rely on, one fact to a line in the .txt files here. No line may ever change or go.

`make surface` records additions. Rust's record is bindings/rust/tests/api/surface.rs, which must compile.
"""

import os
import re
from pathlib import Path

import pytest

from support import ROOT
from surface import c_library, packages

HERE = Path(__file__).parent
PARTS = {
    "c": c_library.facts,
    "build": packages.build_facts,
    "cli": packages.command_facts,
    "python": packages.python_facts,
}


@pytest.mark.parametrize("part", PARTS)
def test_the_surface_is_as_recorded(part, tmp_path):
    path, now = HERE / f"{part}.txt", set(PARTS[part](tmp_path))
    recorded = set(path.read_text().splitlines()) if path.exists() else set()
    assert sorted(recorded - now) == [], "programs rely on these"
    if os.environ.get("CYCLOTOME_RECORD_SURFACE"):
        path.write_text("".join(f"{line}\n" for line in sorted(now)))
    else:
        assert sorted(now - recorded) == [], "if these are meant to last for ever, run `make surface`"


def test_every_public_rust_function_and_type_is_in_its_record():
    crate = ROOT / "bindings/rust"
    sources = "".join(path.read_text() for path in crate.glob("src/*.rs") if path.name != "ffi.rs")
    exports = " ".join(re.findall(r"^pub use \w+::(.*?);", (crate / "src/lib.rs").read_text(), re.M | re.S))
    sets = re.findall(r'^ +(\w+) +\w+ +"', (crate / "src/sets.rs").read_text(), re.M)
    names = {*re.findall(r"pub fn (\w+)", sources), *re.findall(r"\w+", exports), *sets}
    assert {"encaps", "AnyKey", "MlKem768"} <= names
    recorded = set(re.findall(r"\w+", (crate / "tests/api/surface.rs").read_text()))
    assert names - recorded - {"common", "getrandom"} == set()
