/* Converting a job's buffers a piece at a time, and sharing the pieces among threads. */
#include "job.h"

#include <string.h>

enum {
    SCRATCH_ROWS = 1024 + 2, /* Whole vectors, and the two rows that must follow them. */
    SCRATCH_BYTES = WH_MOST_HASHED * SCRATCH_ROWS,
    SHARE_ROWS = 16 * 1024 + 2, /* What a thread takes at a time. */
    NOT_A_CARD = 255
};

/* Integers of any width as bytes, where the byte that matters starts at bit `shift`. One that does not fit,
 * or is negative, comes out as no card. */
#define NARROW(type)                                                   \
    for (size_t i = 0; i < count; i++) {                               \
        type number;                                                   \
        memcpy(&number, from + (Py_ssize_t)i * stride, sizeof number); \
        type beyond = number & ~((type)0xFF << shift);                 \
        to[i] = beyond ? NOT_A_CARD : (uint8_t)(number >> shift);      \
    }

WH_INLINE void narrow(uint8_t *to, const char *from, Py_ssize_t stride, size_t count, Py_ssize_t width,
                      int shift) {
    if (width == 1) NARROW(uint8_t)
    else if (width == 2) NARROW(uint16_t)
    else if (width == 4) NARROW(uint32_t)
    else NARROW(uint64_t)
}

static void copy_rows(uint8_t *to, const wh_job *job, const char *first, size_t rows) {
    const Py_buffer *hands = job->hands;
    const Py_ssize_t width = hands->itemsize, size = hands->shape[1];
    const int shift = job->big_endian == PY_BIG_ENDIAN ? 0 : 8 * (int)(width - 1);
    if (!shift && hands->strides[1] == width && hands->strides[0] == width * size) {
        narrow(to, first, width, rows * size, width, 0);
        return;
    }
    for (size_t row = 0; row < rows; row++)
        narrow(to + row * size, first + (Py_ssize_t)row * hands->strides[0], hands->strides[1], size, width, shift);
}

/* Evaluates rows from `start` up to `stop`, and returns where it stopped. */
static Py_ssize_t run_rows(const wh_job *job, Py_ssize_t start, Py_ssize_t stop) {
    const Py_buffer *hands = job->hands, *out = job->out;
    const Py_ssize_t size = hands->shape[1];
    const int packed_in = hands->itemsize == 1 && hands->strides[1] == 1 && hands->strides[0] == size;
    const int packed_out = out->strides[0] == sizeof(uint16_t) && (uintptr_t)out->buf % sizeof(uint16_t) == 0;
    const Py_ssize_t most = packed_in && packed_out ? stop : Py_MIN(SCRATCH_ROWS, SCRATCH_BYTES / size);
    uint8_t cards[SCRATCH_BYTES];
    uint16_t values[SCRATCH_ROWS];
    while (start < stop) {
        const size_t rows = (size_t)Py_MIN(most, stop - start);
        const char *from = (const char *)hands->buf + start * hands->strides[0];
        char *to = (char *)out->buf + start * out->strides[0];
        if (!packed_in) copy_rows(cards, job, from, rows);
        wh_batch batch = job->batch;
        batch.hands = packed_in ? (const uint8_t *)from : cards;
        batch.rows = rows;
        batch.size = (size_t)size;
        batch.wild_masks = batch.wild_masks ? batch.wild_masks + start * sizeof(uint64_t) : NULL;
        batch.values = packed_out ? (uint16_t *)to : values;
        const size_t good = wh_evaluate_batch(job->path, batch);
        for (size_t row = 0; !packed_out && row < good; row++)
            memcpy(to + (Py_ssize_t)row * out->strides[0], &values[row], sizeof(uint16_t));
        start += good;
        if (good < rows) break;
    }
    return start;
}

/* Threads take shares in order, so every row before a bad one is done by the time that they all finish. */
typedef struct {
    const wh_job *job;
    PyThread_type_lock guard, finished;
    Py_ssize_t next, end; /* `end` falls to the first bad row found. */
    int working;
} crew;

static void take_shares(crew *team) {
    PyThread_acquire_lock(team->guard, WAIT_LOCK);
    while (team->next < team->end) {
        Py_ssize_t start = team->next, stop = team->next = start + Py_MIN(SHARE_ROWS, team->end - start);
        PyThread_release_lock(team->guard);
        Py_ssize_t reached = run_rows(team->job, start, stop);
        PyThread_acquire_lock(team->guard, WAIT_LOCK);
        if (reached < stop && reached < team->end) team->end = reached;
    }
    PyThread_release_lock(team->guard);
}

/* Returns whether the caller was the last to leave. */
static int leave(crew *team) {
    PyThread_acquire_lock(team->guard, WAIT_LOCK);
    int last = --team->working == 0;
    PyThread_release_lock(team->guard);
    return last;
}

static void join_in(void *argument) {
    crew *team = argument;
    take_shares(team);
    if (leave(team)) PyThread_release_lock(team->finished);
}

static void work_together(crew *team, int threads) {
    PyThread_acquire_lock(team->finished, WAIT_LOCK);
    team->working = threads;
    for (int i = 1; i < threads; i++)
        if (PyThread_start_new_thread(join_in, team) == PYTHREAD_INVALID_THREAD_ID) leave(team);
    take_shares(team);
    if (!leave(team)) PyThread_acquire_lock(team->finished, WAIT_LOCK);
    PyThread_release_lock(team->finished);
}

Py_ssize_t wh_run_job(const wh_job *job, int threads) {
    const Py_ssize_t rows = job->hands->shape[0];
    threads = (int)Py_MIN(threads, rows / SHARE_ROWS);
    if (threads < 2) return run_rows(job, 0, rows);
    crew team = {job, PyThread_allocate_lock(), PyThread_allocate_lock(), 0, rows, 0};
    if (team.guard && team.finished)
        work_together(&team, threads);
    else
        team.end = run_rows(job, 0, rows);
    if (team.guard) PyThread_free_lock(team.guard);
    if (team.finished) PyThread_free_lock(team.finished);
    return team.end;
}
