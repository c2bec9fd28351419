"""Runs tests on every target, collects the C tests, and accounts for every skip."""

import os
from collections import Counter

import pytest

from caller.fixtures import dsa, kem, library, mlkem, scheme  # noqa: F401
from ct import checkers
from model import SCHEMES
from support import ROOT, Config, Target, all_targets, vectors
from support.tools import CPU_SKIP

SAMPLE = {"Kyber768", "Dilithium2", "FireSaber", "ntruhps2048677", "ntruhrss701", "sntrup761", "ntrulpr761"}
UNSAMPLED = {name for name, model in SCHEMES.items() if not model.standard} - SAMPLE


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
    """By a mark, or by the build or target. On an emulated or instrumented target the everyday run has the
    known answers of every set, and the other tests for a sample of the sets."""
    values = [item.target] if isinstance(item, CTest) else parameters(item).values()
    targets = [value for value in values if isinstance(value, Target)]
    configs = [value for value in values if isinstance(value, Config)] + [each.config for each in targets]
    unsampled = any(isinstance(value, str) and value in UNSAMPLED for value in values)
    return bool(
        item.get_closest_marker("long")
        or any(config.long for config in configs)
        or any(item.path.is_relative_to(ROOT / path) for each in targets for path in each.long_in)
        or (unsampled and any(each.slow for each in targets) and not item.get_closest_marker("every_set"))
    )


def parameters(item):
    return item.callspec.params if hasattr(item, "callspec") else {}


def pytest_collection_modifyitems(config, items):
    items[:] = [item for item in items if config.option.every or is_long(item) == config.option.long]
    if config.option.markexpr == "taint":  # one cell after another
        cells = [*checkers.EVERYDAY, *checkers.whole_matrix()]
        items[:] = sorted(
            (item for item in items if item.get_closest_marker("taint")),
            key=lambda item: cells.index(parameters(item)["target"]),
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
