/* Runs a plan over arrays, which come through the buffer protocol, so that NumPy's ABI does not matter. */
#include "plan.h"

#include <string.h>

enum { MUL, MATVEC, PREPARE, NTT, INVERSE_NTT, INVERT };

typedef struct {
    Py_buffer view;
    cyclotome_operands elements;
    size_t count;
} array;

static int integer_format(const Py_buffer *view)
{
    const char *code = view->format;
    if (!code || !code[0] || code[1] || !strchr("bhilqBHILQ", code[0]))
        return 0;
    const int signed_format = view->itemsize == 1   ? CYCLOTOME_FORMAT_INT8
                              : view->itemsize == 2 ? CYCLOTOME_FORMAT_INT16
                              : view->itemsize == 4 ? CYCLOTOME_FORMAT_INT32
                                                    : CYCLOTOME_FORMAT_INT64;
    return signed_format + (code[0] < 'a');
}

/* Whether `object` is one element or a row of them, laid out as the library takes them. A `format` of 0
 * is read from the array, which takes time. */
static bool open_array(array *a, const cyclotome_plan *plan, PyObject *object, int format, int access)
{
    Py_buffer *view = &a->view;
    if (PyObject_GetBuffer(object, view, access | (format ? 0 : PyBUF_FORMAT)) < 0) {
        PyErr_Clear();
        return false;
    }
    format = format ? format : integer_format(view);
    if (view->ndim < 1 || view->ndim > 2 || !format)
        return false;
    const int last = view->ndim - 1;
    a->count = last ? (size_t)view->shape[0] : 1;
    a->elements =
        (cyclotome_operands){view->buf, (cyclotome_format)format, a->count > 1 ? view->strides[0] : 0};
    return (size_t)(view->shape[last] * view->itemsize) ==
               cyclotome_plan_element_size(plan, a->elements.format) &&
           (view->shape[last] == 1 || view->strides[last] == view->itemsize) &&
           (((uintptr_t)view->buf | (uintptr_t)a->elements.stride) & (uintptr_t)(view->itemsize - 1)) == 0;
}

static cyclotome_status compute(int operation, const cyclotome_plan *plan, const array *result,
                                const array *left, const array *right, cy_py_scratch scratch)
{
    const cyclotome_results out = {result->view.buf, result->elements.format, result->elements.stride};
    const cyclotome_operands *a = &left->elements, *b = &right->elements;
    switch (operation) {
    case MUL:
        return cyclotome_plan_mul(plan, &out, a, b, result->count, scratch.memory, scratch.size);
    case MATVEC:
        return cyclotome_plan_matvec(plan, &out, a, b, result->count, right->count, scratch.memory,
                                     scratch.size);
    case PREPARE:
        return cyclotome_plan_prepare(plan, &out, a, result->count, scratch.memory, scratch.size);
    case NTT:
        return cyclotome_plan_ntt(plan, &out, a, result->count, scratch.memory, scratch.size);
    case INVERSE_NTT:
        return cyclotome_plan_inverse_ntt(plan, &out, a, result->count, scratch.memory, scratch.size);
    default:
        return cyclotome_plan_invert(plan, &out, a, result->count, scratch.memory, scratch.size);
    }
}

/* The GIL guards the spare scratch: a thread that finds it taken allocates its own. */
static PyObject *compute_in_scratch(int operation, cy_py_plan *p, const array *out, const array *left,
                                    const array *right)
{
    const size_t size = operation == INVERT
                            ? cyclotome_plan_invert_scratch_size(p->plan)
                            : cyclotome_plan_scratch_size(p->plan, operation == MATVEC ? right->count : 1);
    cy_py_scratch scratch = p->spare;
    p->spare = (cy_py_scratch){0};
    if (!scratch.memory || scratch.size < size) {
        PyMem_Free(scratch.memory);
        scratch = (cy_py_scratch){PyMem_Malloc(size), size};
    }
    if (!scratch.memory)
        return PyErr_NoMemory();
    cyclotome_status status;
    WITHOUT_GIL(status =
                    compute(operation, p->plan, out, left, right, (cy_py_scratch){scratch.memory, size}));
    PyMem_Free(p->spare.memory);
    p->spare = scratch;
    return cy_py_result(Py_NewRef(Py_True), status);
}

/* Gives False, having done nothing, unless the arrays can be used as they are. */
DEFINE(apply)
{
    cy_py_plan *p;
    int operation, formats[3] = {0};
    PyObject *objects[3];
    if (!PyArg_ParseTuple(args, "O&iOOO|iii", cy_py_to_plan, &p, &operation, &objects[0], &objects[1],
                          &objects[2], &formats[0], &formats[1], &formats[2]))
        return NULL;
    array out = {0}, left = {0}, right = {0};
    const bool usable =
        open_array(&out, p->plan, objects[0], formats[0], PyBUF_STRIDED) &&
        open_array(&left, p->plan, objects[1], formats[1], PyBUF_STRIDED_RO) &&
        (operation > MATVEC || open_array(&right, p->plan, objects[2], formats[2], PyBUF_STRIDED_RO)) &&
        left.count == (operation == MATVEC ? out.count * right.count : out.count) &&
        (operation != MUL || right.count == out.count);
    PyObject *result = usable ? compute_in_scratch(operation, p, &out, &left, &right) : Py_NewRef(Py_False);
    PyBuffer_Release(&out.view);
    PyBuffer_Release(&left.view);
    PyBuffer_Release(&right.view);
    return result;
}

PyMethodDef cy_py_product_functions[] = {FUNCTION(apply), {0}};
