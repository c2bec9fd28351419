"""Runs tests on every target, collects the C tests, and accounts for every skip."""

import os
import re
from collections import Counter

import pytest

from caller.fixtures import dsa, kem, library, mlkem, scheme  # noqa: F401
from ct import checkers
from model import SCHEMES
from support import ROOT, all_targets, vectors
from support.tools import CPU_SKIP

SAMPLE = {"Kyber768", "Dilithium2", "FireSaber", "ntruhps2048677", "ntruhrss701", "sntrup761", "ntrulpr761"}
UNSAMPLED = {name for name, model in SCHEMES.items() if not model.standard} - SAMPLE

# Costly second opinions on what another everyday test already shows.
REPEATS = re.compile(
    r"""plain-c | sanitized-portable | aarch64-clang | under_clang_too
    | (accumulated_rounds|test_acvp).*simde | ^tests/(api|keyfile|plan)/.*aarch64-max
    | odd_addresses.*(Kyber512|Kyber1024|Dilithium3|Dilithium5) | residue_of_decryption | alone\[archive""",
    re.VERBOSE,
)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the tests marked long, and only those")
    parser.addoption("--every", action="store_true", help="run the long tests and the others")
    parser.addoption(
        "--strict-skips",
        action="store_true",
        default=os.environ.get("CYCLOTOME_STRICT") == "1",
        help="fail a test whose tool is missing (also CYCLOTOME_STRICT=1)",
    )


def pytest_configure(config):
    if vectors() and not vectors().is_dir():
        raise pytest.UsageError(f"CYCLOTOME_VECTORS: {vectors()} is not a directory")


def pytest_generate_tests(metafunc):
    chosen = any("target" in mark.args[0] for mark in metafunc.definition.iter_markers("parametrize"))
    if "target" in metafunc.fixturenames and not chosen:
        metafunc.parametrize("target", all_targets(), ids=str)


class CFile(pytest.File):
    def collect(self):
        source = self.path.relative_to(ROOT)
        for target in all_targets():
            yield CTest.from_parent(self, name=str(target), source=source, target=target)


class CTest(pytest.Item):
    def __init__(self, *, source, target, **options):
        super().__init__(**options)
        self.source, self.target = source, target

    def runtest(self):
        self.target.check(self.source)

    def reportinfo(self):
        return self.path, 0, f"{self.source} on {self.target}"

    def repr_failure(self, excinfo):
        return str(excinfo.value)


def pytest_collect_file(file_path, parent):
    """A test_x.c runs on every target, unless a test_x.py stands beside it to say how it runs."""
    if file_path.match("test_*.c") and not file_path.with_suffix(".py").exists():
        return CFile.from_parent(parent, path=file_path)
    return None


def is_long(item):
    """On an emulated or instrumented target the everyday run has the known answers of every set, and the
    other tests for a sample of the sets."""
    values = list(getattr(getattr(item, "callspec", None), "params", {}).values())
    slow = any(getattr(value, "slow", False) for value in values)
    unsampled = any(isinstance(value, str) and value in UNSAMPLED for value in values)
    repeats = REPEATS.search(item.nodeid) or (slow and unsampled and "known_answers" not in item.name)
    return bool(repeats or item.get_closest_marker("long"))


def pytest_collection_modifyitems(config, items):
    items[:] = [item for item in items if config.option.every or is_long(item) == config.option.long]
    if config.option.markexpr == "taint":  # one cell after another
        cells = [*checkers.EVERYDAY, *checkers.whole_matrix()]
        items[:] = sorted(
            (item for item in items if item.get_closest_marker("taint")),
            key=lambda item: cells.index(item.callspec.params["target"]),
        )


def skip_reason(report):
    return report.longrepr[2].removeprefix("Skipped: ")


def forbid_skip(config, report):
    if config.option.strict_skips and report.skipped and not skip_reason(report).startswith(CPU_SKIP):
        report.outcome, report.longrepr = "failed", f"skipped in a strict run: {skip_reason(report)}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return forbid_skip(item.config, (yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return forbid_skip(collector.config, (yield))


def pytest_terminal_summary(terminalreporter):
    for reason, count in sorted(Counter(map(skip_reason, terminalreporter.stats.get("skipped", []))).items()):
        terminalreporter.line(f"skipped {count}: {reason}")
    if not vectors():
        terminalreporter.line("outside vectors: none given (CYCLOTOME_VECTORS names their directory)")
