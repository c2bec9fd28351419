"""valgrind lets a variable-time instruction pass, and traces see only the paths that they take. So every
object is scanned for divisions, for calls into the compiler's run-time library and, on the Cortex-M3, for
long multiplies. Each that is found must be listed here, with the reason why it shows no secret."""

import re

import pytest

from aarch64.targets import A72, CLANG
from boards.firmware import AVR, M3, M4, M55, avr_config, board_object, cortex_m_config, long, planted
from ct import checkers
from support import all_targets, run
from support.builds import compile_object, library_objects, library_sources

DIVIDE, LONG_MULTIPLY = "a divide", "a long multiply"
DIVISION = rf"{DIVIDE}|__u?(div|mod|divmod)\w+|__aeabi_u?[il]div\w*"
AVR_SHIFT = "__(ashl|lshr|rotl)di3"  # a loop whose length is the count

# Functions of the run-time library that anything may call.
HARMLESS = {
    "__stack_chk_fail|__errno_location|__mem(cpy|set|move)_chk|__aeabi_mem\\w+": "not arithmetic",
    "__(prologue_saves|epilogue_restores|tablejump2)__": "an AVR's register saves, and its switch",
    "__(add|sub|cmp|neg)di[23]|__(adddi3|cmpdi2)_s8": "carries on an AVR; an _s8 skips only by its constant",
    "__(mulsi|muluhisi|umulhisi)3": "an AVR's unsigned products, which are straight code on a part with mul",
}

# The source, the function, and what it uses.
PUBLIC = {
    (r"plan/(?!engines/|elements).*", ".*", f"{DIVISION}|{LONG_MULTIPLY}"): (
        "the ring, sizes, tables and costs; the AArch64 tracker and the M4's traces watch these operands"
    ),
    ("plan/engines/.*", "descend", DIVIDE): "the number of layers",
    ("plan/.*", ".*", LONG_MULTIPLY): "the planner's manual says that it is not constant-time on the M3",
    (".*", r"\w+_vartime", LONG_MULTIPLY): "only verification and public keys use these kernels",
    ("keyfile/rsa.c", "complete", f"{DIVIDE}|{LONG_MULTIPLY}"): "the digits of the size in a key's name",
    (r"hash/(sha[12].*|keccak_portable.c)", ".*", AVR_SHIFT): "by constants, or by the message's length",
    ("scheme/mldsa/hints.c", "cy_mldsa_put_hints", AVR_SHIFT): "hints are public",
}

LINE = re.compile(
    r"^(?P<file>\S+):\s+file format|^\w+ <(?P<function>\w+)\S*>:$|\sR_\w+\s+(?P<call>__\w+)"
    r"|:\t(?:(?P<divide>[isuvf]?div\w*)|(?P<multiply>[su]m(?:ull|lal)\w*))[\s.]",
    re.M,
)


def tool(config, name):
    if "--target=arm-none-eabi" in config.flags:
        return f"arm-none-eabi-{name}"
    return run([*config.command(), f"-print-prog-name={name}"]).stdout.strip()


def uses(config, objects):
    """Each as its source, its function and its kind."""
    sources = {str(built): source.removeprefix("src/") for source, built in objects.items()}
    listing = run(
        [tool(config, "objdump"), "--disassemble", "--reloc", "--no-show-raw-insn", *sources]
    ).stdout
    source = function = None
    for line in LINE.finditer(listing):
        if line["file"]:
            source = sources[line["file"]]
        elif line["function"]:
            function = line["function"]
        elif not line["multiply"]:
            yield source, function, line["call"] or DIVIDE
        elif "-mcpu=cortex-m3" in config.flags:
            yield source, function, LONG_MULTIPLY
    assert function, "nothing was disassembled"


def unlinked(config, objects, folder):
    """The functions that no public call reaches but the planner's, each with its source. On a small core
    these are portable twins of its kernels."""
    sources = {
        str(built): source[4:] for source, built in objects.items() if not source.startswith("src/plan/")
    }
    roots = re.findall(r" T (cyclotome_\w+)", run([tool(config, "nm"), *sources]).stdout)
    options = ["-r", "--gc-sections", "--print-gc-sections", *(f"-u{root}" for root in roots)]
    options += ["-mavr51"] * config.compiler.startswith("avr")
    removed = run(
        [tool(config, "ld"), *options, *sources, "-o", folder / "all.o"], env={"LC_ALL": "C"}
    ).stderr
    return {
        (sources[path], name) for name, path in re.findall(r"'\.text\.(\w+)\S*' in file '(\S+)'", removed)
    }


def unexplained(config, objects, excused=()):
    return {
        use
        for use in set(uses(config, objects))
        if use[:2] not in excused
        and not any(re.fullmatch(pattern, use[2]) for pattern in HARMLESS)
        and not any(all(map(re.fullmatch, patterns, use)) for patterns in PUBLIC)
    }


def plain(targets):
    """Not -O0, which divides constant sizes at run time, nor LTO, whose objects hold no instructions."""
    configs = (
        each.config for each in targets if not re.search("sanitize|flto|-O0|EMULATION", str(each.config))
    )
    return list({config.directory: config for config in configs}.values())


def name_of(value):
    return getattr(value, "name", None)


HOSTS = plain([*checkers.EVERYDAY, *all_targets()])
OTHER_HOSTS = plain(checkers.whole_matrix())
OTHER_HOSTS += [CLANG, *(each.but(f"{each.name}-Os", flags=(*each.flags, "-Os")) for each in (A72, CLANG))]


@pytest.mark.parametrize("config", [*HOSTS, *map(long, OTHER_HOSTS)], ids=name_of)
def test_secret_code_on_a_host_has_no_division_and_no_run_time_call(config):
    assert unexplained(config, library_objects(config)) == set()


def board_config(board, level="-O2"):
    return avr_config(level) if board == AVR else cortex_m_config(board.removesuffix("-small"), level)


@pytest.mark.parametrize("board", [M3, f"{M3}-small", M4, M55, AVR])
def test_the_same_holds_on_a_board_and_the_m3_has_no_long_multiply(board, tmp_path):
    """The planner is built for the M3 alone here; the next test has it on the others."""
    objects = {
        source: built for source in library_sources() if (built := board_object(board, source)).exists()
    }
    config = board_config(board)
    assert unexplained(config, objects, unlinked(config, objects, tmp_path)) == set()


OTHER_BOARDS = [board_config(board, "-Os") for board in (M3, M4, M55, AVR)]
OTHER_BOARDS += [cortex_m_config(M3, level, "clang-22") for level in ("-O2", "-Os")]


@pytest.mark.long
@pytest.mark.parametrize("config", OTHER_BOARDS, ids=name_of)
def test_the_same_holds_at_another_level_or_with_clang(config, tmp_path):
    objects = library_objects(config)
    assert unexplained(config, objects, unlinked(config, objects, tmp_path)) == set()


@pytest.mark.long
@pytest.mark.parametrize("board", [M4, M55])
def test_the_same_holds_for_the_planner_on_the_other_cores(board):
    config = cortex_m_config(board, "-O2")
    sources = [source for source in library_sources() if source.startswith("src/plan/")]
    assert unexplained(config, {source: compile_object(config, source) for source in sources}) == set()


def planted_uses(config, statement):
    source = planted("base/ct.c", r"(void cy_copy_if\([^)]*\)\s*\{)", rf"\1 {statement};")
    return {use[1:] for use in unexplained(config, {"src/base/ct.c": compile_object(config, source)})}


@pytest.mark.parametrize("config", HOSTS, ids=name_of)
def test_the_scan_of_a_host_catches_a_planted_division(config):
    assert planted_uses(config, "*out = *in / condition") == {("cy_copy_if", DIVIDE)}
    assert planted_uses(config, "*out = ((unsigned __int128)*in << 99) / len") == {
        ("cy_copy_if", "__udivti3")
    }


@pytest.mark.parametrize(
    ("board", "level", "statement", "use"),
    [
        (M3, "-O2", "*out = condition % 3329", LONG_MULTIPLY),
        (M3, "-Os", "*out = condition % 3329", DIVIDE),
        (M4, "-O2", "*out = ((uint64_t)*in << 40) / len", "__aeabi_uldivmod"),
        (M55, "-O2", "*out = *in / condition", DIVIDE),
        (AVR, "-Os", "*out = condition % 3329", "__udivmodhi4"),
        (AVR, "-O2", "*out = (int32_t)(int)condition * (int)len >> 16", "__mulhisi3"),
        (AVR, "-O2", "*(uint64_t *)out = (uint64_t)len << *in", "__ashldi3"),
    ],
)
def test_the_scan_of_a_board_catches_a_planted_one(board, level, statement, use):
    assert planted_uses(board_config(board, level), statement) == {("cy_copy_if", use)}
