"""The benchmark's own logic, without its peers, which take minutes to build. Nothing here asserts a time."""

import re
import sys

import pytest

from support import BUILD, ROOT, cmake_build, require, run

WORK = BUILD / "bench"
SUFFIX = ".dylib" if sys.platform == "darwin" else ".so"


@pytest.fixture(scope="module")
def race():
    options = ["--release", "--locked", "--package=race", f"--target-dir={WORK / 'race'}"]
    run([require("cargo"), "build", *options], cwd=ROOT / "bench")
    return [WORK / "race" / "release" / "race", cmake_build() / f"libcyclotome{SUFFIX}", "--quick"]


def echo_peer(directory, fault):
    library = directory / f"echo{SUFFIX}"
    sources = ["tests/bench/echo_peer.c", cmake_build() / "libcyclotome.a"]
    run(
        [require("cc"), "-shared", "-fPIC", "-Iinclude", f"-DFAULT={fault}", *sources, "-o", library],
        cwd=ROOT,
    )
    return library


def rows(markdown):
    """The first table, as {first cell: {heading: cell}}."""
    table = re.search(r"(^\|.*\n)+", markdown, re.MULTILINE)[0]
    heading, _, *body = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines())
    return {cells[0]: dict(zip(heading, cells, strict=True)) for cells in body}


def number(cell):
    return float(cell.replace(",", "").removesuffix("x"))


def test_a_ratio_is_the_peers_time_over_ours_and_the_mean_is_geometric(race, tmp_path):
    table = rows(run([*race, "--peer", echo_peer(tmp_path, 0), "--scheme", "kem-512", "--markdown"]).stdout)
    product = 1
    for name in ("keygen", "encaps", "decaps"):
        ratio = number(table[name]["echo"]) / number(table[name]["cyclotome"])
        assert number(table[name]["ratio"]) == pytest.approx(ratio, abs=0.011)
        product *= ratio
    assert number(table["geometric mean"]["ratio"]) == pytest.approx(product ** (1 / 3), abs=0.011)
    assert table["decaps, prepared"]["fastest peer"] == "echo, bytes"


def test_the_lag_is_our_time_over_the_fastest_baselines(race, tmp_path):
    baselines = ["--baseline", race[1], "--baseline", echo_peer(tmp_path, 0)]
    output = run([*race, *baselines, "--scheme", "kem-512", "--markdown"]).stdout
    lags = []
    for row in rows(output).values():
        times = [number(time) for time in list(row.values())[1:4] if time]
        lags += [times[0] / min(times[1:])] if times else []
    assert float(re.search(r"at most ([\d.]+)x", output)[1]) == pytest.approx(max(lags), abs=0.002)
    assert re.search(r"Two threads give [\d.]+x .* two processes [\d.]+x", output)


def test_one_wrong_bit_from_a_peer_fails_the_race(race, tmp_path):
    result = run([*race, "--peer", echo_peer(tmp_path, 1), "--scheme", "kem-512"], check=False)
    assert result.returncode == 1
    assert re.search(r"FAILED: ML-KEM-512 decaps: echo .* input 9", result.stdout), result.stdout


def test_an_unknown_scheme_is_refused_with_the_known_ones(race):
    result = run([*race, "--scheme", "kem-769"], check=False)
    assert result.returncode == 2 and "ML-KEM-768" in result.stderr


@pytest.mark.usefixtures("race")
def test_the_script_names_absent_peers_and_gives_attempts_and_floors():
    options = ["--no-build", "--quick", "--markdown", "--backend=portable", f"--work={WORK}"]
    command = [sys.executable, "bench/run.py", *options, f"--library={cmake_build()}", "dsa-44"]
    output = run(command, cwd=ROOT).stdout
    for peer in ("aws-lc", "libcrux", "pqclean", "liboqs", "graviola"):
        assert f"{peer} is ABSENT" in output
    assert "4.39 attempts" in output  # as the signatures of four peers also give
    # 16 entries of 5 blocks, 10 for the key, 7 for the commitment, and one each for mu and the challenge.
    assert rows(output)["verify"]["Keccak floor"].endswith("(99)")


def test_the_chart_draws_the_ratios_of_a_race_and_refuses_a_partial_one(race, tmp_path):
    output, chart = tmp_path / "race.md", tmp_path / "chart.svg"
    sets = ("ML-KEM-768", "ML-DSA-65", "Kyber768", "Dilithium3", "Saber", "ntruhps2048677", "sntrup761")
    two_sets = ["--scheme", "kem-512", "--scheme", "kem-768"]  # one has no summary
    summary = run([*race, "--peer", echo_peer(tmp_path, 0), *two_sets, "--markdown"]).stdout
    row = re.search(r"^\| ML-KEM-512 \| [\d.]+x .*\n", summary, re.M)[0]
    command = [sys.executable, "-m", "bench.svg.chart", output, chart]

    output.write_text(f"## avx2 on a CPU\n{row}")
    assert "no ratios for ML-KEM-768" in run(command, check=False, cwd=ROOT).stderr
    output.write_text("## avx2 on a CPU\n" + "".join(row.replace("ML-KEM-512", name) for name in sets))
    run(command, cwd=ROOT)
    assert re.findall(r">(\d\.\d\d)<", chart.read_text()) == re.findall(r"([\d.]+)x", row)[:3] * len(sets)
