from cli.conftest import on_backend, release

__all__ = ["on_backend", "release"]
