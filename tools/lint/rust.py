"""rustfmt and clippy. They compile no C: neither the library nor the benchmark's peers."""

from pathlib import Path

from tools.lint.job import ROOT, Job, command_job


def sources(files: list[Path]) -> list[Path]:
    return [path for path in files if path.suffix == ".rs"]


def manifests(files: list[Path]) -> list[Path]:
    candidates = ([parent / "Cargo.toml" for parent in path.parents] for path in sources(files))
    return sorted({next(each for each in nearest if (ROOT / each).exists()) for nearest in candidates})


def jobs(files: list[Path]) -> list[Job]:
    found = [command_job("rustfmt", "rustfmt", "--check", *sources(files))] if sources(files) else []
    for manifest in manifests(files):
        features = "--all-features" if manifest.parent == Path() else "--no-default-features"
        clippy = [
            "clippy",
            f"--manifest-path={manifest}",
            "--locked",
            features,
            "--all-targets",
            "--",
            "-Dwarnings",
        ]
        found.append(
            command_job(f"clippy {manifest.parent}", "cargo", *clippy, env={"CYCLOTOME_LIB_DIR": "build"})
        )
    return found


def formatters(files: list[Path]) -> list[Job]:
    return [command_job("rustfmt", "rustfmt", *sources(files))] if sources(files) else []
