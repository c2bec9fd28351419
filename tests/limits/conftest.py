from cli.conftest import release

__all__ = ["release"]
