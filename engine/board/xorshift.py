"""Random numbers that are the same on every machine, from a xorshift generator."""

from ..jit import kernel


@kernel
def xorshift(seed: int) -> int:
    """The next number of a xorshift sequence. The seed must not be 0."""
    seed ^= seed << 13
    seed ^= (seed >> 7) & ((1 << 57) - 1)
    return seed ^ seed << 17


@kernel
def random_below(seed: int, limit: int) -> int:
    """A number from 0 to `limit - 1`, drawn from a result of `xorshift`."""
    return ((seed >> 20 & 0xFFFFFFFF) * limit) >> 32
