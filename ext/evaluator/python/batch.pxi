# Batches, and the choice of vector path. _core/batch.py checks the arguments and words the errors.

from cpython.memoryview cimport PyMemoryView_GET_BUFFER
from libc.stdlib cimport getenv


cdef extern from "job.h" nogil:
    ctypedef int wh_path
    const char *WH_PATH_NAMES
    const char *WH_EVALUATOR_CAPSULE

    ctypedef struct wh_batch:
        const uint8_t *hands
        size_t rows, size, hole
        unsigned ranking
        uint64_t wild_mask
        const uint8_t *wild_masks
        uint16_t *values

    ctypedef struct wh_job:
        const Py_buffer *hands
        bint big_endian
        const Py_buffer *out
        wh_batch batch
        wh_path path

    wh_path wh_widest_path()
    size_t wh_evaluate_batch(wh_path path, wh_batch batch)
    size_t wh_evaluate_padded(wh_path path, wh_batch batch)
    Py_ssize_t wh_run_job(const wh_job *job, int threads)


cdef str path_asked_for():
    cdef const char *value = getenv("WILDHAND_VECTOR_PATH")
    return "" if value == NULL else value.decode("ascii", "replace").strip().lower()


# The paths that this machine can run, narrowest first.
VECTOR_PATHS = tuple(WH_PATH_NAMES.decode().split())[: wh_widest_path() + 1]
cdef str path_name = path_asked_for() or VECTOR_PATHS[wh_widest_path()]
cdef wh_path path_in_use = VECTOR_PATHS.index(path_name) if path_name in VECTOR_PATHS else 0


cdef size_t evaluate_padded(wh_batch batch) noexcept nogil:
    return wh_evaluate_padded(path_in_use, batch)


EVALUATOR = PyCapsule_New(<void *>evaluate_padded, WH_EVALUATOR_CAPSULE, NULL)


def vector_path():
    """vector_path()\n--\n
The path that batches take: "avx512", "avx2", "neon" or "portable".
WILDHAND_VECTOR_PATH, set before import, forces one."""
    if path_name not in VECTOR_PATHS:
        from wildhand._errors import WildhandError
        raise WildhandError(
            f"WILDHAND_VECTOR_PATH is {path_name[:40]!r}, but this machine has only {', '.join(VECTOR_PATHS)}"
        )
    return path_name


def evaluate_rows(
    memoryview hands not None, bint big_endian, memoryview out not None, size_t hole, size_t ranking, uint64_t mask,
    memoryview masks, int threads, str path,
):
    """Fills `out`, and returns the number of rows or the index of the first bad one."""
    cdef uint8_t *by_row = NULL if masks is None else <uint8_t *>PyMemoryView_GET_BUFFER(masks).buf
    cdef wh_batch batch = wh_batch(NULL, 0, 0, hole, checked(ranking), mask, by_row, NULL)
    cdef wh_job job = wh_job(
        PyMemoryView_GET_BUFFER(hands), big_endian, PyMemoryView_GET_BUFFER(out), batch, VECTOR_PATHS.index(path)
    )
    with nogil:
        done = wh_run_job(&job, threads)
    return done
