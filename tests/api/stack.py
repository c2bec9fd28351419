"""Measures each operation's stack by painting it. Run as a module, it prints the table of `make stack`."""

import re

from caller.examples import every_call
from caller.library import Library
from caller.scheme import Scheme, prefixes
from model import KEMS, SIGS
from support import all_targets
from support.targets import cpu_runs

# Sanitizers and SIMDe make frames that no user has.
PLAIN_TARGETS = [each for each in all_targets() if not re.search("sanitize|EMULATION", str(each.config))]


def stack_use(scheme):
    """Bytes by operation: the larger of the generic call's and the set's own."""
    found = {}
    for function, arguments in every_call(scheme):
        operation = re.sub("|".join(prefixes(scheme.name)), "", function.name)
        depth = len(scheme.call(function, watch_stack=True, **arguments).stack)
        found[operation] = max(depth, found.get(operation, 0))
    return found


def print_table(targets, names, operations):
    """Each figure is the largest over the back ends."""
    rows = {name: [] for name in names}
    for target in targets:
        with Library(target) as library:
            for name in names:
                rows[name].append(stack_use(Scheme(library, name)))
    print(f"\n| Set | {' | '.join(operations)} | any call |\n|---|{'--:|' * (len(operations) + 1)}")
    for name, uses in rows.items():
        cells = [max(use[operation] for use in uses) for operation in operations]
        cells.append(max(depth for use in uses for call, depth in use.items() if "batch" not in call))
        print(f"| {name} | {' | '.join(f'{cell:,}' for cell in cells)} |")


def main():
    for build in ("native", "small"):
        targets = [each for each in PLAIN_TARGETS if each.config.name == build and cpu_runs(each.backend)]
        print(f"\nBytes, {build} build, the most of {', '.join(each.backend for each in targets)}:")
        print_table(targets, KEMS, ["keygen", "encaps", "decaps", "encaps_prepared", "decaps_prepared"])
        print_table(targets, SIGS, ["keygen", "sign", "verify", "sign_prepared", "verify_prepared"])


if __name__ == "__main__":
    main()
