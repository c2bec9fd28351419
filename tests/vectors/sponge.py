from caller.library import blank

# The values of cy_sponge_kind.
KINDS = {f"SHA3-{bits}": 0x0600 | 200 - bits // 4 for bits in (224, 256, 384, 512)}
KINDS |= {f"SHAKE-{bits}": 0x1F00 | 200 - bits // 4 for bits in (128, 256)}


def sponge(library, name, msg, size, step=1 << 20):
    return library.call("test_sponge", kind=KINDS[name], out=blank(size), msg=msg, step=step).out
