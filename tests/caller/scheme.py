"""One parameter set of a running library, with the descriptor and the outputs filled in."""

import functools

from caller.library import Reader, blank
from caller.prototypes import Status, functions
from model import KEMS, ON_EVERY_BOARD, SCHEMES

DETERMINISTIC = object()


def family(name):
    return "kem" if name in KEMS else "sig"


def prefixes(name):
    """Of the generic functions and of the set's own."""
    return f"cyclotome_{family(name)}_", f"cyclotome_{name.lower().replace('-', '')}_"


@functools.cache
def operations(name):
    """Maps each operation, such as "encaps", to its functions: generic, as a batch, the set's own."""
    found = {}
    batched = [f"test_batch_{family(name)}_"] if name in ON_EVERY_BOARD else []
    for prefix in (prefixes(name)[0], *batched, prefixes(name)[1]):
        for function in functions().values():
            operation = function.name.removeprefix(prefix)
            single = function.result == "cyclotome_status" and not function.takes("items")
            if single and not operation.startswith(("cyclotome_", "test_", "stream_")):
                found.setdefault(operation, []).append(function)
    return found


class Scheme:
    def __init__(self, library, name):
        self.library, self.name, self.model = library, name, SCHEMES[name]
        self.descriptor = library.value(f"cyclotome_{family(name)}_find", name=name.encode() + b"\0")
        self.operations = operations(name)
        self.sizes = self.model.sizes | {"ss": 32, "mu": 64, "digest": 32, "stream": 256}

    def property(self, name):
        values = {"kem": self.descriptor, "scheme": self.descriptor}
        return self.library.value(prefixes(self.name)[0] + name, **values)

    def output_size(self, parameter):
        if parameter.name == "prepared":
            return self.property(f"prepared_{'public' if 'public' in parameter.type else 'secret'}_key_size")
        return self.sizes[parameter.name]

    def call(self, function, **values):
        """Calls one function. Values that it does not take are ignored."""
        function = functions()[function] if isinstance(function, str) else function
        values = {"kem": self.descriptor, "scheme": self.descriptor, "context": None} | values
        for parameter in function.parameters:
            value = values.get(parameter.name)
            if parameter.is_output and parameter.name not in values:
                values[parameter.name] = blank(self.output_size(parameter))
            elif value is DETERMINISTIC:
                values[parameter.name] = self.library.value("test_deterministic")
            elif "cyclotome_reader" in parameter.type and isinstance(value, bytes):
                values[parameter.name] = Reader(value)
        return self.library.call(function.name, **values)

    def once(self, operation, **values):
        """Through the first function alone, which must succeed."""
        result = self.call(self.operations[operation][0], **values)
        assert result.status == Status.OK, f"{operation}: {result.status!r}"
        return result

    def finish(self, stream, *pieces):
        """The mu of a started stream."""
        for piece in pieces:
            updated = self.call("cyclotome_sig_stream_update", stream=stream, piece=piece)
            assert updated.status == Status.OK
            stream = updated.stream
        finished = self.call("cyclotome_sig_stream_finish", stream=stream)
        assert finished.status == Status.OK
        assert not any(finished.stream)
        return finished.mu

    def __call__(self, operation, expect=Status.OK, **values):
        """Through every function of the operation. They must agree, and zero their outputs if they fail."""
        results = [self.call(function, **values) for function in self.operations[operation]]
        for function, result in zip(self.operations[operation], results):
            check(function, result, expect)
            for parameter in function.parameters:
                if parameter.is_output and not parameter.is_opaque:
                    assert result.outputs[parameter.name] == results[0].outputs[parameter.name], function.name
        return results[-1]


def check(function, result, expect, what=""):
    assert result.status == expect, f"{function.name} {what}: {result.status!r}, not {expect!r}"
    if expect != Status.OK:
        for name, output in result.outputs.items():
            assert output == bytes(len(output)), f"{function.name} {what}: {name} is not zeroed"
