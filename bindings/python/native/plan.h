/* A plan, as its capsule holds it. */
#ifndef CY_PYTHON_PLAN_H
#define CY_PYTHON_PLAN_H

#include "native.h"

typedef struct {
    void *memory;
    size_t size;
} cy_py_scratch;

typedef struct {
    const cyclotome_plan *plan;
    cy_py_scratch spare; /* kept from the last call, so that the next need not fault fresh pages in */
    unsigned char workspace[];
} cy_py_plan;

/* A converter for PyArg_ParseTuple's "O&". */
int cy_py_to_plan(PyObject *capsule, cy_py_plan **plan);

#endif
