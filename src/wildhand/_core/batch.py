"""`evaluate_many`: checks the buffers, and leaves the work to the native paths."""

import os
import sys
from array import array
from collections.abc import Iterable
from contextlib import nullcontext
from itertools import islice
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar, Unpack, overload

from wildhand._core.card_input import DECK_SIZE, check_omaha, check_size, out_of_range
from wildhand._core.limits import MAX_THREADS
from wildhand._core.numbers import whole_number
from wildhand._core.ranking_spec import ranking_number
from wildhand._core.wild_spec import BUG
from wildhand._errors import CardCountError, CardError, LimitError, WildhandError, WildSpecError
from wildhand._native import Wilds, evaluate_rows, strength_of_cards, vector_path, wild_mask

if TYPE_CHECKING:
    import numpy as np
    from _typeshed import ReadableBuffer
    from numpy.typing import NDArray

    from wildhand import Ranking

    _Hands = NDArray[Any] | ReadableBuffer
    _Masks = NDArray[Any] | ReadableBuffer | Iterable[int | Wilds] | None

_Wild = str | Wilds | Iterable[object] | None
_Out = TypeVar("_Out", bound="NDArray[np.uint16] | ReadableBuffer")
_ROWS_WORTH_A_THREAD = 200_000
_SIGNED, _UNSIGNED = tuple("bhilqn"), tuple("BHILQN")
_BYTE_ORDERS = "@=<>!"


class _Options(TypedDict, total=False):
    ranking: "str | Ranking"
    low: bool
    hole: int | None
    wild_masks: "_Masks"
    threads: int | None


@overload
def evaluate_many(hands: "_Hands", wild: _Wild = None, *, out: _Out, **options: Unpack[_Options]) -> _Out: ...
@overload
def evaluate_many(
    hands: "NDArray[Any]", wild: _Wild = None, *, out: None = None, **options: Unpack[_Options]
) -> "NDArray[np.uint16]": ...
@overload
def evaluate_many(
    hands: "ReadableBuffer", wild: _Wild = None, *, out: None = None, **options: Unpack[_Options]
) -> "array[int]": ...
def evaluate_many(
    hands: "_Hands",
    wild: _Wild = None,
    *,
    ranking: "str | Ranking" = "high",
    low: bool = False,
    hole: int | None = None,
    wild_masks: "_Masks" = None,
    out: Any = None,
    threads: int | None = None,
) -> Any:
    """The values of an (n, k) buffer of card numbers, as n uint16.

    They go in `out` if it is given; otherwise in a NumPy array if `hands` is one, or else an `array("H")`.
    With `hole`, the rows are Omaha hands that start with that many hole cards. `wild_masks` holds a
    `Wilds.mask` for each row, whose cards are wild as well as those of `wild`.
    """
    mask, number, path = wild_mask(wild), ranking_number(ranking, low), vector_path()
    with _hands_view(hands) as source:
        rows, size = source.shape or ()
        own = 0 if hole is None else whole_number(hole, "hole", 4, 6, CardCountError)
        check_size(size, number)
        if own:
            check_omaha(own, max(size - own, 0), number)
        workers = thread_count(threads, rows // _ROWS_WORTH_A_THREAD)
        if out is None:
            out = _new_values(hands, rows)
        with _out_view(out, rows) as target, _masks_view(wild_masks, rows) as masks:
            _refuse_shared_memory(out, hands=hands, wild_masks=wild_masks)
            big_endian = _is_big_endian(source)
            done = evaluate_rows(source, big_endian, target, own, number, mask, masks, workers, path)
            if done < rows:
                fault = _fault_in(source[done : done + 1], masks[done] if masks else 0, number)
                raise type(fault)(f"row {done}: {fault}")
    return out


def thread_count(threads: object, worthwhile: int) -> int:
    """The threads asked for or, given None, as many as are worthwhile and have a processor."""
    if threads is None:
        return min(worthwhile, _processors(), MAX_THREADS) if worthwhile > 1 else 1
    count = whole_number(threads, "threads", 1)
    if count > MAX_THREADS:
        raise LimitError(f"the most threads is {MAX_THREADS}")
    return count


def _processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _view(buffer: Any) -> memoryview | None:
    try:
        view = memoryview(buffer)
    except (TypeError, ValueError, BufferError):
        return None
    return None if view.suboffsets else view


def _hands_view(hands: object) -> memoryview:
    view = _view(hands)
    if view is None:
        raise CardError(f"hands must be an integer buffer such as a NumPy array, not {type(hands).__name__}")
    if view.format.lstrip(_BYTE_ORDERS) not in _SIGNED + _UNSIGNED:
        raise CardError(f"hands must hold integers, not {getattr(hands, 'dtype', repr(view.format))}")
    if view.shape is None or view.ndim != 2:
        raise CardError(f"hands must have two dimensions, a row for each hand, not {view.ndim}")
    return view


def _out_view(out: object, rows: int) -> memoryview:
    view = _view(out)
    native = view is not None and _is_big_endian(view) == (sys.byteorder == "big")
    if view is None or view.readonly or view.format.lstrip(_BYTE_ORDERS) != "H" or not native:
        raise WildhandError("out must be a writable buffer of uint16")
    if view.shape != (rows,):
        raise WildhandError(f"out must have the shape ({rows},), one value for each hand, not {view.shape}")
    if rows > 1 and view.strides and abs(view.strides[0]) < view.itemsize:
        raise WildhandError(
            f"out has a stride of {view.strides[0]}, so its values would overwrite each other"
        )
    return view


def _masks_view(masks: Any, rows: int) -> "memoryview | nullcontext[None]":
    """The masks as uint64, end to end. They are copied only if they come in another form."""
    if masks is None:
        return nullcontext()
    view = _view(masks)
    if view is not None and view.shape != (rows,):
        raise WildSpecError(f"wild_masks must have the shape ({rows},), one for each hand, not {view.shape}")
    if rows and view is not None and view.itemsize == 8 and view.format in _SIGNED + _UNSIGNED:
        return (view if view.c_contiguous else memoryview(view.tobytes())).cast("B").cast("Q")
    try:
        numbers = array(
            "Q", [mask.mask if isinstance(mask, Wilds) else mask for mask in islice(masks, rows + 1)]
        )
    except (TypeError, OverflowError, NotImplementedError):
        raise WildSpecError(
            "wild_masks must hold a Wilds.mask for each hand, as a uint64 array does"
        ) from None
    if len(numbers) != rows:
        raise WildSpecError(f"wild_masks must hold one mask for each of the {rows} hands")
    return memoryview(numbers)


def _is_big_endian(view: memoryview) -> bool:
    return view.format[0] in ">!" or (sys.byteorder == "big" and view.format[0] != "<")


def _is_numpy(buffer: object) -> bool:
    return isinstance(buffer, getattr(sys.modules.get("numpy"), "ndarray", ()))


def _new_values(hands: object, rows: int) -> Any:
    return sys.modules["numpy"].empty(rows, "uint16") if _is_numpy(hands) else array("H", [0]) * rows


def _refuse_shared_memory(out: object, **inputs: object) -> None:
    for name, buffer in inputs.items():
        if _is_numpy(buffer) and _is_numpy(out) and sys.modules["numpy"].shares_memory(buffer, out):
            raise WildhandError(f"out must not overlap {name}")


def _fault_in(row: memoryview, mask: int, ranking: int) -> WildhandError:
    if mask >= 2 * BUG:
        return WildSpecError(f"{mask:#x} is not a Wilds.mask, which has no bit above {BUG.bit_length() - 1}")
    data, width, signed = row.tobytes(), row.itemsize, row.format[-1] in _SIGNED
    numbers = [
        int.from_bytes(data[at : at + width], "big" if _is_big_endian(row) else "little", signed=signed)
        for at in range(0, len(data), width)
    ]
    for number in numbers:
        if not 0 <= number < DECK_SIZE:
            return out_of_range(number)
    try:
        strength_of_cards(numbers, 0, ranking)
    except CardError as error:
        return error
    return CardError("it changed while it was being read")
