"""`evaluate_many`: checks the buffers, and leaves the work to the native paths."""

import os
import sys
from array import array
from collections.abc import Iterable
from typing import Any

from wildhand._core.card_input import DECK_SIZE, out_of_range, too_few, too_many
from wildhand._core.limits import MAX_THREADS
from wildhand._core.numbers import whole_number
from wildhand._errors import CardError, LimitError, WildhandError
from wildhand._native import Wilds, card_numbers, evaluate_rows, vector_path, wild_mask

_ROWS_WORTH_A_THREAD = 200_000
_SIGNED, _UNSIGNED = tuple("bhilqn"), tuple("BHILQN")
_BYTE_ORDERS = "@=<>!"


def evaluate_many(
    hands: Any,
    wild: str | Wilds | Iterable[object] | None = None,
    *,
    low: bool = False,
    out: Any = None,
    threads: int | None = None,
) -> Any:
    """The values of an (n, k) buffer of card numbers, as n uint16.

    They go in `out` if it is given; otherwise in a NumPy array if `hands` is one, or else an `array("H")`.
    """
    mask, path = wild_mask(wild), vector_path()
    with _hands_view(hands) as source:
        rows = len(source)
        workers = thread_count(threads, rows // _ROWS_WORTH_A_THREAD)
        if out is None:
            out = _new_values(hands, rows)
        with _out_view(out, rows) as target:
            _refuse_shared_memory(hands, out)
            done = evaluate_rows(source, _is_big_endian(source), target, mask, bool(low), workers, path)
        if done < rows:
            fault = _fault_in(source[done : done + 1])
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
    if view.shape[1] < 5:
        raise too_few(view.shape[1])
    if view.shape[1] > DECK_SIZE:
        raise too_many()
    return view


def _out_view(out: object, rows: int) -> memoryview:
    view = _view(out)
    native = view is not None and _is_big_endian(view) == (sys.byteorder == "big")
    if view is None or view.readonly or view.format.lstrip(_BYTE_ORDERS) != "H" or not native:
        raise WildhandError("out must be a writable buffer of uint16")
    if view.shape != (rows,):
        raise WildhandError(f"out must have the shape ({rows},), one value for each hand, not {view.shape}")
    return view


def _is_big_endian(view: memoryview) -> bool:
    return view.format[0] in ">!" or (sys.byteorder == "big" and view.format[0] != "<")


def _is_numpy(buffer: object) -> bool:
    return isinstance(buffer, getattr(sys.modules.get("numpy"), "ndarray", ()))


def _new_values(hands: object, rows: int) -> Any:
    return sys.modules["numpy"].empty(rows, "uint16") if _is_numpy(hands) else array("H", [0]) * rows


def _refuse_shared_memory(hands: object, out: object) -> None:
    if _is_numpy(hands) and _is_numpy(out) and sys.modules["numpy"].shares_memory(hands, out):
        raise WildhandError("out must not overlap hands")


def _fault_in(row: memoryview) -> CardError:
    data, width, signed = row.tobytes(), row.itemsize, row.format[-1] in _SIGNED
    numbers = [
        int.from_bytes(data[at : at + width], "big" if _is_big_endian(row) else "little", signed=signed)
        for at in range(0, len(data), width)
    ]
    for number in numbers:
        if not 0 <= number < DECK_SIZE:
            return out_of_range(number)
    try:
        card_numbers(numbers)
    except CardError as error:
        return error
    return CardError("it changed while it was being read")
