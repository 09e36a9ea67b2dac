/* A batch as Python hands it over: any integer type, any strides, shared among threads. */
#ifndef WH_JOB_H
#define WH_JOB_H

#include <Python.h>

#include "batch.h"

typedef struct {
    const Py_buffer *hands; /* Two dimensions of integers, with 3 to 54 columns. */
    int big_endian;
    const Py_buffer *out; /* One dimension of uint16, a value for each row. */
    wh_batch batch;       /* All but its hands, their shape and their values, which come from the buffers. */
    wh_path path;
} wh_job;

/* Returns the number of rows, or the index of the first bad one. Needs no GIL. */
Py_ssize_t wh_run_job(const wh_job *job, int threads);

#endif
