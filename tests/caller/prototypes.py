"""The public functions as the headers declare them, and the C table through which server.c calls them."""

import functools
import re
from dataclasses import dataclass
from enum import IntEnum

from support import NATIVE, ROOT, run
from support.builds import generated_file

Status = IntEnum(
    "Status",
    [
        (name, int(number))
        for name, number in re.findall(
            r"CYCLOTOME_(\w+) = (\d+)", (ROOT / "include/cyclotome/base.h").read_text()
        )
    ],
)


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str

    @property
    def is_pointer(self):
        return self.type.endswith("*")

    @property
    def is_output(self):
        return self.is_pointer and not self.type.startswith("const")

    @property
    def is_opaque(self):
        return self.name in ("prepared", "stream")


@dataclass(frozen=True)
class Function:
    name: str
    result: str
    parameters: tuple[Parameter, ...]

    def takes(self, name):
        return any(parameter.name == name for parameter in self.parameters)

    def reads(self, name):
        return any(parameter.name == name and not parameter.is_output for parameter in self.parameters)


def parse_parameter(text):
    type_, name, array = re.fullmatch(r"(.*?)(\w+)\s*(\[.*\])?", text.strip()).groups()
    return Parameter(name, type_.strip() + (" *" if array else ""))


@functools.cache
def functions():
    """By name, in the order of the table."""
    text = run([*NATIVE.command(), "-E", "-P", "-Iinclude", "tests/caller/bulk.h"], cwd=ROOT).stdout
    text = " ".join(re.sub(r'__attribute__\(\(\w+(\("\w+"\))?\)\)', "", text).split())
    found = {}
    for result, name, parameters in re.findall(r"([\w *]+?) ?\b((?:cyclotome|test)_\w+)\(([^()]*)\);", text):
        parsed = () if parameters == "void" else tuple(map(parse_parameter, parameters.split(",")))
        found[name] = Function(name, result.strip(), parsed)
    return found


def thunk(function):
    values = ", ".join(f"({parameter.type})a[{i}]" for i, parameter in enumerate(function.parameters))
    call = f"{function.name}({values})"
    body = f"{call}; return 0;" if function.result == "void" else f"return (uintptr_t){call};"
    return f"static uintptr_t call_{function.name}(const uintptr_t *a) {{ (void)a; {body} }}\n"


def table_source():
    entries = (f"{{call_{name}, {int(f.result == 'const char *')}}},\n" for name, f in functions().items())
    return generated_file(
        "table.c",
        '#include "caller/bulk.h"\n#include "caller/server.h"\n'
        + "".join(map(thunk, functions().values()))
        + f"const server_function server_functions[] = {{\n{''.join(entries)}}};\n",
    )
