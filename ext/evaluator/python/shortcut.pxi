# A front door for `evaluate`. In the usual call, Cython's handling of arguments takes a fifth of the time.

cdef extern from "Python.h":
    """
    #ifdef Py_GIL_DISABLED
    #define WH_HAS_GIL 0
    #else
    #define WH_HAS_GIL 1
    #endif
    """
    bint WH_HAS_GIL
    enum: METH_FASTCALL, METH_KEYWORDS

    ctypedef void *PyCFunction

    ctypedef struct PyMethodDef:
        const char *ml_name
        PyCFunction ml_meth
        int ml_flags
        const char *ml_doc

    ctypedef struct PyCFunctionObject:
        PyMethodDef *m_ml

    object PyCFunction_NewEx(PyMethodDef *method, PyObject *self, object module)
    object PyObject_Vectorcall(object function, PyObject **args, size_t count, PyObject *keywords)


cdef inline unsigned usual_value(PyObject *source, PyObject *wild) noexcept:
    """The high value, or 0 if the call is not a usual one. No Python runs here, so it needs no references."""
    cdef uint8_t[WH_ROOM] cards
    cdef Py_ssize_t count = 0
    cdef const wh_steps *steps
    if wild == <PyObject *>last_spec:
        steps = &last_reading.steps
    elif wild == <PyObject *>None:
        steps = &no_wilds.steps
    elif type(<object>wild) is Wilds:
        steps = &(<Wilds>wild).reading.steps
    else:
        return 0
    if type(<object>source) is list or type(<object>source) is tuple:
        count = wh_read_ints(<object>source, cards)
    elif type(<object>source) is str:
        count = wh_read_text(<object>source, cards, 0)
    return wh_evaluate_by_steps(&wh_built_tables, WH_HIGH, cards, count, steps)


cdef object front_door(PyObject *self, PyObject **args, Py_ssize_t count, PyObject *keywords):
    cdef unsigned value = 0
    if keywords == NULL and 1 <= count <= 2:
        value = usual_value(args[0], args[1] if count == 2 else <PyObject *>None)
    if value:
        return <long>value
    return PyObject_Vectorcall(full_evaluate, args, count, keywords)


cdef object full_evaluate = evaluate
cdef PyMethodDef shortcut = (<PyCFunctionObject *>full_evaluate).m_ml[0]
shortcut.ml_meth = <PyCFunction>front_door
shortcut.ml_flags = METH_FASTCALL | METH_KEYWORDS
if WH_HAS_GIL:
    globals()["evaluate"] = PyCFunction_NewEx(&shortcut, NULL, __name__)
