"""Structs: the fixed blocks of memory that kernels work in, since a kernel cannot allocate.

A struct is declared as a class, and is never instantiated. The class tells a reader and mypy what
the fields are, and its `dtype` tells NumPy and Numba:

    class Hand(Struct):
        score: int  # 64 bits, like `float`
        suits: Annotated[Array[UInt8], 4]  # always 4 items
        cards: Annotated[List[UInt8], 52]  # a length, and room for 52 items

In a kernel `hand = game.hand` names the same memory, and `game.hand = other` copies a whole struct.
"""

from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    ClassVar,
    Generic,
    TypeVar,
    cast,
    get_args,
    get_origin,
    overload,
)

import numpy as np

from .jit import kernel

Item = TypeVar("Item")

UInt8 = Annotated[int, np.uint8]
UInt16 = Annotated[int, np.uint16]
UInt32 = Annotated[int, np.uint32]
Int32 = Annotated[int, np.int32]
Float32 = Annotated[float, np.float32]
_WIDTHS: dict[type, type] = {int: np.int64, float: np.float64}


class Struct:
    dtype: ClassVar[np.dtype[np.void]]

    def __init_subclass__(cls) -> None:
        fields = [(name, dtype_of(hint)) for name, hint in cls.__annotations__.items()]
        cls.dtype = np.dtype(fields, align=True)


class Array(Generic[Item]):
    """Items in a row, or in a grid if the size is a pair. Only the tests check an index."""

    if TYPE_CHECKING:

        @overload
        def __getitem__(self, index: int | tuple[int, int]) -> Item: ...
        @overload
        def __getitem__(self, index: tuple[int, slice]) -> "Array[Item]": ...
        def __getitem__(self, index: Any) -> Any: ...
        def __setitem__(self, index: int | tuple[int, int], item: Item) -> None: ...
        def __len__(self) -> int: ...


class List(Generic[Item]):
    """An array of which the first `length` items are in use."""

    length: int
    items: Array[Item]


def dtype_of(hint: Any) -> np.dtype[Any]:
    """The memory layout that an annotation stands for. NumPy reads a struct's own `dtype`."""
    if get_origin(hint) is not Annotated:
        return np.dtype(_WIDTHS.get(hint, hint))
    inner, size = get_args(hint)
    if get_origin(inner) is None:
        return cast(np.dtype[Any], np.dtype(size))
    items = np.dtype((dtype_of(*get_args(inner)), size))
    if get_origin(inner) is Array:
        return items
    return np.dtype([("length", np.int32), ("items", items)], align=True)


@kernel
def append(numbers: List[int], number: int) -> None:
    numbers.items[numbers.length] = number
    numbers.length += 1


@kernel
def append_slot(structs: List[Item]) -> Item:
    """Lengthen the list, and return its new last item for the caller to fill in."""
    structs.length += 1
    return structs.items[structs.length - 1]
