"""The tables that c_transforms.h declares."""

from collections.abc import Iterable

Q = 8380417
ROOT_OF_UNITY = 1753  # of order 512


def centred(value: int) -> int:
    return (value + Q // 2) % Q - Q // 2


def barrett_table(name: str, values: Iterable[int]) -> str:
    pairs = (f"{{{value}, {((value << 32) + Q // 2) // Q}}}" for value in map(centred, values))
    return f"const CY_FLASH barrett_constant {name}[] = {{{', '.join(pairs)}}};"


def source() -> str:
    forward = [pow(ROOT_OF_UNITY, int(f"{i:08b}"[::-1], 2), Q) for i in range(256)]
    inverse = [pow(ROOT_OF_UNITY, -i, Q) for i in range(256)]
    scale = pow(256, -1, Q)
    montgomery = ", ".join(str(centred(value << 32)) for value in forward)
    lines = [
        '#include "c_transforms.h"',
        f"const CY_FLASH int32_t montgomery_twiddles[] = {{{montgomery}}};",
        f"const CY_FLASH int32_t montgomery_scale = {centred(scale << 32)};",
        barrett_table("barrett_twiddles", forward),
        barrett_table("barrett_inverse_twiddles", inverse[::2]),
        barrett_table("barrett_twists", (scale * value for value in inverse)),
    ]
    return "\n".join(lines) + "\n"
