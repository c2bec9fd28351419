"""Each machine that has assembly: which kernels it has, and a way to run a program with those watched."""

import re
from dataclasses import dataclass

from elftools.elf.elffile import ELFFile

from boards.firmware import AVR, board_object, cortex_m_config, firmware
from support import Target
from support.builds import compile_object, library_object, library_sources
from tools.meters.program import read_program

ASSEMBLY = [source for source in library_sources() if source.endswith(".S")]
NUSSBAUMER = [f"bench/cortex_m/nussbaumer/{name}.S" for name in ("matrices", "products", "transform")]
WATCH = ["tests/assembly/watch.S", "tests/assembly/watch.c"]
SUBROUTINES = {"cy_stripe_rows"}  # which only their own file calls, by a convention of its own


def global_functions(path):
    with open(path, "rb") as file:
        elf = ELFFile(file)
        table = elf.get_section_by_name(".symtab")
        return {
            symbol.name
            for symbol in (table.iter_symbols() if table else ())
            if symbol["st_info"]["bind"] == "STB_GLOBAL"
            and symbol["st_info"]["type"] != "STT_OBJECT"
            and isinstance(symbol["st_shndx"], int)
            and elf.get_section(symbol["st_shndx"]).name.startswith(".text")
        }


def reported(claim, output):
    return set(re.findall(rf"^{claim}: (\w+)", output, re.M))


class Machine:
    def kernels_by_file(self):
        return {source: global_functions(built) - SUBROUTINES for source, built in self.objects().items()}

    def kernels(self):
        return set().union(*self.kernels_by_file().values())

    def watch(self, kernels, *sources, flags=(), always_at_bound=False):
        """The exit status and the output of a program, with watch.c's report on those kernels."""
        flags = [
            *flags,
            f"-DWATCHED={','.join(sorted(kernels))}",
            f"-DALWAYS_AT_BOUND={int(always_at_bound)}",
        ]
        wraps = "-Wl," + ",".join(f"--wrap={name}" for name in ["main", *sorted(kernels)])
        return self.run([*sources, *WATCH], flags, wraps)


@dataclass(frozen=True)
class Host(Machine):
    target: Target

    def __str__(self):
        return str(self.target)

    def objects(self):
        self.target.require()
        return {source: library_object(self.target.config, source) for source in ASSEMBLY}

    def run(self, sources, flags, wraps):
        result = self.target.run(self.target.build(*sources, flags=flags, link_flags=[wraps]), check=False)
        return result.returncode, result.stdout + result.stderr


@dataclass(frozen=True)
class Board(Machine):
    name: str
    replacements: tuple = ()  # objects to link in place of the library's

    def __str__(self):
        return self.name

    def objects(self):
        own = {source: board_object(self.name, source) for source in ASSEMBLY}
        rivals = () if self.name == AVR else NUSSBAUMER
        return own | {source: compile_object(self.config(), source) for source in rivals}

    def config(self):
        return cortex_m_config(self.name.removesuffix("-small"), "-O2")

    def run(self, sources, flags, wraps):
        flags = [*flags, wraps, "-Wl,-z,noexecstack"]
        sources = [*sources, *NUSSBAUMER, "bench/cortex_m/nussbaumer/multiply.c"]
        result = firmware(self.name, *sources, *self.replacements, flags=flags).run()
        return result.status, result.output


class Avr(Board):
    """Its arguments come in callee-saved registers, so avr/probe.h does the watching, and times each call."""

    def watch(self, _kernels, *sources):
        program = firmware(AVR, *sources, "tests/avr/probe.S")
        result, names = program.run(), read_program(program.elf, "AVR")
        named = re.sub(
            r"(?<=at its bound: )\d+", lambda word: names.function_at(2 * int(word[0])), result.output
        )
        return result.status, named
