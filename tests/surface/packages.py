"""The surfaces around the C library: the build, the command line and the Python package."""

import dataclasses
import importlib
import inspect
import re
import sys

from cli.shell import Shell
from support import ROOT, cmake_build, require, run
from support.packages import site


def build_facts(directory):
    cache = (cmake_build() / "CMakeCache.txt").read_text()
    yield from (f"option {each}" for each in re.findall(r"^(CYCLOTOME_\w+:\w+)=", cache, re.M))
    families = re.search(r"Build only these of (.*?);", cache.replace("\n//", ""))[1]
    yield from (f"family {each}" for each in families.split(", "))
    config = (ROOT / "src/base/config.h").read_text()
    yield from (f"define {each}" for each in re.findall(r"defined\((CYCLOTOME_\w+)\)", config))

    run([require("cmake"), "--install", cmake_build(), "--prefix", directory])
    [package] = directory.rglob("cyclotome-config.cmake")
    yield from (f"target {each}" for each in re.findall(r"add_library\((\S+)", package.read_text()))
    yield from (f"pkg-config {path.stem}" for path in directory.rglob("*.pc"))


def command_facts(directory):
    cyclotome = Shell(directory)
    for name, *sizes in re.findall(r"^(\S+) +(\d+) +(\d+) +(\d+) ", cyclotome("list").decode(), re.M):
        yield f"scheme {name} {' '.join(sizes)}"
    for command in set(re.findall(r"^  (\w+)  ", cyclotome("help").decode(), re.M)) - {"help"}:
        page = cyclotome(f"help {command}").decode()
        yield page.splitlines()[0].removeprefix("Usage: cyclotome ").removesuffix(" [OPTIONS]")
        for letter, name, value in re.findall(r"^  (?:(-.), |    )(--\S+)( [A-Z]+ )?", page, re.M):
            yield from (f"{command} {each}{' VALUE' if value else ''}" for each in (letter, name) if each)


def signature_facts(name, function):
    """A line for the required parameters and one for each other, so that a new optional one only adds."""
    required = []
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        how = f"{each.name} ({each.kind.description}{'' if each.kind == each.KEYWORD_ONLY else f' {place}'})"
        if each.default is not each.empty:
            yield f"{name} takes {how} = {each.default!r}"
        else:
            required.append(each.name if each.kind == each.POSITIONAL_OR_KEYWORD else how)
    yield f"{name}({', '.join(required)})"


def class_facts(name, kind, public):
    for base in kind.__mro__[1:-1]:
        if base.__module__ == "builtins" or base.__name__ in public:
            yield f"{name} is a {base.__name__}"
    if issubclass(kind, Exception):
        return
    if dataclasses.is_dataclass(kind):  # the library makes these, so their constructors are free to grow
        yield from (f"{name}.{each.name}" for each in dataclasses.fields(kind) if each.name[0] != "_")
    elif inspect.isfunction(kind.__init__):
        yield from signature_facts(name, kind.__init__)
    for member, value in inspect.getmembers(kind):
        if member[0] != "_" and (inspect.isfunction(value) or inspect.ismethod(value)):
            yield from signature_facts(f"{name}.{member}", value)
        elif member[0] != "_":
            yield f"{name}.{member}"


def module_facts(module):
    for member in module.__all__:
        name, value = f"{module.__name__}.{member}", getattr(module, member)
        yield name
        if inspect.ismodule(value):
            yield from module_facts(value)
        elif inspect.isclass(value):
            yield from class_facts(name, value, module.__all__)
        elif callable(value):
            yield from signature_facts(name, value)


def python_facts(_directory):
    sys.path.insert(0, str(site()))
    package = importlib.import_module("cyclotome")
    assert {name for name in vars(package) if name[0] != "_"} <= set(package.__all__)
    return module_facts(package)
