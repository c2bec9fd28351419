"""Runs an M3 or M4 program in Unicorn under the engine: emulate CPU PROGRAM TABLE RESULTS.

It is a process of its own, because the engine keeps its state in globals and exits on an error.
"""

import ctypes
import importlib
import os
import struct
import sys
from pathlib import Path
from typing import Any

from ..engine import FAILURE, build_engine
from ..program import MeterError, Program, read_program
from .table import read_vectors


def semihost(uc: Any, operation: int, argument: int) -> int | None:
    """Serve one semihosting request. Returns the exit status if it ends the program."""
    application_exit = 0x20026
    if operation == 0x03:  # SYS_WRITEC
        os.write(1, uc.mem_read(argument, 1))
    elif operation == 0x04:  # SYS_WRITE0
        text = bytearray()
        while (byte := uc.mem_read(argument + len(text), 1)) != b"\0":
            text += byte
        os.write(1, text)
    elif operation == 0x18:  # SYS_EXIT
        return int(argument != application_exit)
    elif operation == 0x20:  # SYS_EXIT_EXTENDED
        reason, status = struct.unpack("<2I", uc.mem_read(argument, 8))
        return int(status) & 0xFF if reason == application_exit else 1
    else:
        raise MeterError(f"semihosting operation {operation:#x} is not supported")
    return None


def load_engine(unicorn_package: Path) -> ctypes.CDLL:
    library = unicorn_package / "lib"
    options = ["-shared", "-fPIC", "-fvisibility=hidden", f"-I{unicorn_package}/include"]
    options += [f"{library}/libunicorn.so.2", f"-Wl,-rpath,{library}"]
    engine = ctypes.CDLL(str(build_engine(["cortex_m/engine.c", "cortex_m/m3_m4.c", "trace.c"], options)))
    engine.meter_attach.restype = ctypes.c_bool
    return engine


def emulate(cpu: str, program: Program, table: Path, results: Path) -> int:
    unicorn = importlib.import_module("unicorn")
    arm = unicorn.arm_const
    engine = load_engine(Path(str(unicorn.__file__)).parent)
    stack_top, entry = read_vectors(program)

    uc: Any = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB)
    uc.ctl_set_cpu_model(arm.UC_CPU_ARM_CORTEX_M3 if cpu == "m3" else arm.UC_CPU_ARM_CORTEX_M4)
    uc.mem_map(0x00000000, 4 << 20)  # code and data as on mps2-an385 and mps2-an386
    uc.mem_map(0x20000000, 4 << 20, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE)
    uc.mem_map(0xE0000000, 1 << 20)  # system registers, as plain memory
    status: int | None = None

    def on_exception(uc: Any, number: int, _: object) -> None:
        nonlocal status
        pc = uc.reg_read(arm.UC_ARM_REG_PC)
        if uc.mem_read(pc, 2) != b"\xab\xbe":
            raise MeterError(f"exception {number} at {pc:#x} in {program.function_at(pc)}")
        status = semihost(uc, uc.reg_read(arm.UC_ARM_REG_R0), uc.reg_read(arm.UC_ARM_REG_R1))
        if status is None:
            uc.reg_write(arm.UC_ARM_REG_PC, pc + 2 | 1)
        else:
            uc.emu_stop()

    uc.hook_add(unicorn.UC_HOOK_INTR, on_exception)
    if not engine.meter_attach(uc._uch, bytes(table), bytes(results)):
        raise MeterError("could not attach to Unicorn")
    try:
        for address, data, _ in program.segments:
            uc.mem_write(address, data)
        uc.reg_write(arm.UC_ARM_REG_SP, stack_top)
        uc.emu_start(entry | 1, 0xFFFFFFFF)
    except unicorn.UcError as error:
        pc = uc.reg_read(arm.UC_ARM_REG_PC)
        raise MeterError(f"{error} near {pc:#x} in {program.function_at(pc)}") from None
    if status is None:
        raise MeterError("the program stopped without exiting")
    engine.meter_finish()
    return status


if __name__ == "__main__":
    try:
        sys.exit(emulate(sys.argv[1], read_program(Path(sys.argv[2]), "ARM"), *map(Path, sys.argv[3:])))
    except (MeterError, ImportError) as problem:
        print(problem, file=sys.stderr)
        sys.exit(FAILURE)
