/* Making and reading plans. A modulus crosses as the bytes of its int64 coefficients. */
#include "plan.h"

#include <string.h>

static const char capsule_name[] = "cyclotome.plan";

int cy_py_to_plan(PyObject *capsule, cy_py_plan **plan)
{
    *plan = PyCapsule_GetPointer(capsule, capsule_name);
    return *plan != NULL;
}

static void destroy(PyObject *capsule)
{
    cy_py_plan *plan = PyCapsule_GetPointer(capsule, capsule_name);
    PyMem_Free(plan->spare.memory);
    PyMem_Free(plan);
}

DEFINE(parse)
{
    const char *text;
    unsigned long long q;
    if (!PyArg_ParseTuple(args, "sK", &text, &q))
        return NULL;
    size_t degree;
    const cyclotome_status status = cyclotome_ring_parse(NULL, &degree, 0, text, q);
    if (status == CYCLOTOME_RING_BAD_TEXT)
        return PyErr_Format(PyExc_ValueError, "%s: the fault is at offset %zu, at '%.20s'",
                            cyclotome_strerror(status), degree, text + degree);
    if (status != CYCLOTOME_OK)
        return cy_py_raise(status, NULL);
    uint8_t *contents;
    PyObject *modulus = cy_py_new_bytes(&contents, (degree + 1) * sizeof(int64_t));
    return modulus ? cy_py_result(modulus,
                                  cyclotome_ring_parse((int64_t *)contents, &degree, degree + 1, text, q))
                   : NULL;
}

/* The ring points into `args`. */
static bool read_ring(cyclotome_ring *ring, PyObject *args)
{
    unsigned long long q, small;
    const char *modulus, *strategy;
    Py_ssize_t len, columns;
    if (!PyArg_ParseTuple(args, "Ky#Knz", &q, &modulus, &len, &small, &columns, &strategy))
        return false;
    const size_t count = (size_t)len / sizeof(int64_t);
    *ring = (cyclotome_ring){
        q, count ? count - 1 : 0, (const int64_t *)modulus, small, (size_t)columns, strategy, {0}};
    return true;
}

DEFINE(candidates)
{
    cyclotome_ring ring;
    size_t count;
    if (!read_ring(&ring, args))
        return NULL;
    cyclotome_status status = cyclotome_ring_candidates(NULL, &count, 0, &ring);
    if (status != CYCLOTOME_OK)
        return cy_py_raise(status, NULL);
    cyclotome_candidate *found = PyMem_Calloc(count, sizeof *found);
    if (!found)
        return PyErr_NoMemory();
    status = cyclotome_ring_candidates(found, &count, count, &ring);
    PyObject *list = cy_py_result(PyList_New((Py_ssize_t)count), status);
    for (size_t i = 0; list && i < count; i++) {
        PyObject *row = Py_BuildValue("sK", found[i].name, (unsigned long long)found[i].cost);
        if (!row || PyList_SetItem(list, (Py_ssize_t)i, row) < 0)
            Py_CLEAR(list);
    }
    PyMem_Free(found);
    return list;
}

DEFINE(plan)
{
    cyclotome_ring ring;
    size_t size;
    if (!read_ring(&ring, args))
        return NULL;
    cyclotome_status status;
    WITHOUT_GIL(status = cyclotome_plan_size(&size, &ring));
    if (status != CYCLOTOME_OK)
        return cy_py_raise(status, NULL);
    cy_py_plan *made = PyMem_Malloc(sizeof *made + size);
    if (!made)
        return PyErr_NoMemory();
    made->spare = (cy_py_scratch){0};
    WITHOUT_GIL(status = cyclotome_plan_init(&made->plan, made->workspace, size, &ring));
    PyObject *capsule = PyCapsule_New(made, capsule_name, destroy);
    if (!capsule)
        PyMem_Free(made);
    const Py_ssize_t scratch =
        status == CYCLOTOME_OK && capsule ? (Py_ssize_t)cyclotome_plan_scratch_size(made->plan, 1) : 0;
    return cy_py_result(Py_BuildValue("Nnn", capsule, (Py_ssize_t)size, scratch), status);
}

DEFINE(plan_strategy)
{
    cy_py_plan *p;
    if (!PyArg_ParseTuple(args, "O&", cy_py_to_plan, &p))
        return NULL;
    return PyUnicode_FromString(cyclotome_plan_strategy(p->plan));
}

DEFINE(plan_step)
{
    cy_py_plan *p;
    Py_ssize_t index;
    if (!PyArg_ParseTuple(args, "O&n", cy_py_to_plan, &p, &index))
        return NULL;
    const cyclotome_step *step = cyclotome_plan_step(p->plan, (size_t)index);
    return step ? Py_BuildValue("Iss", step->depth, step->name, step->detail) : Py_NewRef(Py_None);
}

DEFINE(plan_text)
{
    cy_py_plan *p;
    if (!PyArg_ParseTuple(args, "O&", cy_py_to_plan, &p))
        return NULL;
    const size_t len = cyclotome_plan_describe(p->plan, NULL, 0);
    uint8_t *contents;
    PyObject *text = cy_py_new_bytes(&contents, len); /* it has room for a zero after them */
    if (text)
        cyclotome_plan_describe(p->plan, (char *)contents, len + 1);
    return text;
}

DEFINE(element_size)
{
    cy_py_plan *p;
    int format;
    if (!PyArg_ParseTuple(args, "O&i", cy_py_to_plan, &p, &format))
        return NULL;
    return PyLong_FromSize_t(cyclotome_plan_element_size(p->plan, (cyclotome_format)format));
}

DEFINE(factor_roots)
{
    cy_py_plan *p;
    if (!PyArg_ParseTuple(args, "O&", cy_py_to_plan, &p))
        return NULL;
    const size_t count = cyclotome_plan_factor_count(p->plan);
    uint8_t *contents;
    PyObject *roots = cy_py_new_bytes(&contents, count * sizeof(uint64_t));
    for (size_t i = 0; roots && i < count; i++) {
        const uint64_t root = cyclotome_plan_factor_root(p->plan, i);
        memcpy(contents + i * sizeof root, &root, sizeof root);
    }
    return roots;
}

PyMethodDef cy_py_plan_functions[] = {FUNCTION(parse),         FUNCTION(candidates),   FUNCTION(plan),
                                      FUNCTION(plan_strategy), FUNCTION(plan_step),    FUNCTION(plan_text),
                                      FUNCTION(element_size),  FUNCTION(factor_roots), {0}};
