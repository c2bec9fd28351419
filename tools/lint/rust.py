"""rustfmt and clippy. Default features are off, so that the benchmark's peers need not be built."""

from pathlib import Path

from tools.lint.job import ROOT, Job, command_job


def manifests(files: list[Path]) -> list[Path]:
    crates = {parent for path in files if path.suffix == ".rs" for parent in path.parents}
    return sorted(crate / "Cargo.toml" for crate in crates if (ROOT / crate / "Cargo.toml").exists())


def jobs(files: list[Path]) -> list[Job]:
    found = []
    for manifest in manifests(files):
        crate = f"--manifest-path={manifest}"
        clippy = ["clippy", crate, "--locked", "--no-default-features", "--all-targets", "--", "-Dwarnings"]
        found.append(command_job(f"rustfmt {manifest.parent}", "cargo", "fmt", crate, "--check"))
        found.append(command_job(f"clippy {manifest.parent}", "cargo", *clippy))
    return found


def formatters(files: list[Path]) -> list[Job]:
    return [command_job("rustfmt", "cargo", "fmt", f"--manifest-path={path}") for path in manifests(files)]
