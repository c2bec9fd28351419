"""cyclotome.Ring: what it accepts, what it gives and what it refuses."""

import pickle
import platform
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import pytest

from support import run, skip_for_cpu
from support.packages import site

np = pytest.importorskip("numpy")

Q, F = 97, [3, 0, 5, 0, 0, 1]
DTYPES = [f"{order}{kind}{size}" for order in "<>" for kind in "iu" for size in (1, 2, 4, 8)]


def product(a, b, q=Q, f=F):
    """By Python's integers."""
    total = [0] * (2 * len(a) - 1)
    for i, x in enumerate(a):
        for j, y in enumerate(b):
            total[i + j] += int(x) * int(y)
    while len(total) > len(a):
        top = total.pop()
        total[-len(a) :] = [low - top * c for low, c in zip(total[-len(a) :], f)]
    return [c % q for c in total]


def products(a, b):
    a, b = np.broadcast_arrays(a, b)
    return np.array([product(x, y) for x, y in zip(a.reshape(-1, 5), b.reshape(-1, 5))]).reshape(a.shape)


def elements(*shape):
    return np.random.default_rng(shape).integers(-Q, 2 * Q, size=shape)


@pytest.fixture(scope="module")
def ring(cy):
    return cy.Ring(Q, F)


@pytest.mark.parametrize(
    "backend",
    ["portable", "neon"] if platform.machine() in ("aarch64", "arm64") else ["portable", "avx2", "avx512"],
)
def test_hundreds_of_seeded_rings_agree_with_flint_under_every_strategy(backend):
    pytest.importorskip("flint")
    env = {"PYTHONPATH": str(site()), "CYCLOTOME_BACKEND": backend}
    if run(
        [sys.executable, "-c", "import cyclotome; print(cyclotome.backend())"], env=env
    ).stdout.split() != [backend]:
        skip_for_cpu(backend)
    used, rings, forced = run(
        [sys.executable, Path(__file__).with_name("agreement.py")], env=env
    ).stdout.split()
    assert used == backend and int(forced) > int(rings) > 200


@pytest.mark.parametrize("dtype", [*DTYPES, "bool", "longlong"])
def test_every_integer_type_is_taken_at_its_extremes(ring, dtype):
    limits = np.iinfo(dtype) if dtype != "bool" else np.iinfo("u1")
    a = np.array([limits.min, limits.max, 0, 1, limits.max - 1], dtype)
    assert ring.mul(a, a[::-1].copy()).tolist() == product(a.tolist(), a.tolist()[::-1])
    if dtype != "bool":
        narrow = ring.mul(a, a, dtype=dtype)
        assert narrow.dtype.name == np.dtype(dtype).name and narrow.tolist() == product(
            a.tolist(), a.tolist()
        )


@pytest.mark.parametrize(
    "a",
    [
        [1, -2, 3, 4, 5],
        (2**63, -1, 0, 0, 0),
        [10**40, -(10**30), 0, 1, 2],
        range(5),
        [np.uint64(2**64 - 1), -1, 0, 0, True],
    ],
    ids=repr,
)
def test_lists_of_any_integers_are_exact(ring, a):
    assert ring.mul(a, np.array(list(a), dtype=object)).tolist() == product(a, a)


LAYOUTS = {
    "every other coefficient": lambda: elements(4, 10)[:, ::2],
    "every other element": lambda: elements(8, 5)[::2],
    "reversed elements": lambda: elements(4, 5)[::-1],
    "reversed coefficients": lambda: elements(4, 5)[:, ::-1],
    "transposed": lambda: elements(5, 4).T,
    "one value repeated": lambda: np.broadcast_to(np.int16(-3), (4, 5)),
    "one element repeated": lambda: np.broadcast_to(elements(5), (4, 5)),
    "unaligned": lambda: np.frombuffer(b"\0" + elements(4, 5).tobytes(), np.int64, offset=1).reshape(4, 5),
    "a slice of three axes": lambda: elements(3, 4, 7)[:, ::2, 1:6].swapaxes(0, 1),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_is_taken_and_left_unchanged(ring, layout):
    a = LAYOUTS[layout]()
    b, before = elements(*a.shape), a.copy()
    assert (ring.mul(a, b) == products(a, b)).all() and (ring.mul(b, a) == products(a, b)).all()
    assert (a == before).all()


@pytest.mark.parametrize(
    "shapes", [((), (3,)), ((3,), ()), ((2, 1), (3,)), ((2, 3), (2, 3)), ((0,), (0,)), ((0, 2), ())], ids=str
)
def test_leading_axes_broadcast_with_and_without_preparing(ring, shapes):
    a, b = (elements(*shape, 5) for shape in shapes)
    for left in (a, ring.prepare(a)):
        for right in (b, ring.prepare(b, "right")):
            found = ring.mul(left, right)
            assert found.dtype == np.int64 and np.array_equal(found, products(a, b))
    assert ring.prepare(a).shape == a.shape


def test_results_go_to_any_out_even_one_that_overlaps(cy, ring):
    a, b = elements(4, 5), elements(5)
    for out in (np.empty((4, 5), "u1"), np.empty((5, 4), ">i4").T, np.empty((4, 5), "i8")):
        assert ring.mul(a, b, out=out) is out and (out == products(a, b)).all()
    expected = products(a[:3], a[1])
    assert (ring.mul(a[:3], a[1], out=a[1:]) == expected).all()
    assert cy.Ring(7, "x").mul([[2], [3]], [4], out=np.zeros(2, int)[:, None]).tolist() == [[1], [5]]


def test_a_matrix_times_a_vector_is_a_sum_of_products(ring):
    matrix, vectors = elements(2, 3, 5), elements(4, 3, 5)
    expected = products(matrix, vectors[:, None]).sum(axis=-2) % Q
    assert np.array_equal(ring.matvec(matrix, vectors), expected)
    assert np.array_equal(ring.matvec(ring.prepare(matrix), ring.prepare(vectors[0], "right")), expected[0])


def test_the_transform_is_the_residues_in_the_documented_order(cy):
    ring, a = cy.Ring(3329, "x^256 + 1"), elements(2, 256)
    assert ring.roots.tolist()[:4] == [17, 3312, 2761, 568]  # FIPS 203, appendix A
    residues = [
        sum(int(c) * pow(w, i, 3329) for i, c in enumerate(a[1, odd::2])) % 3329
        for w in ring.roots.tolist()
        for odd in (0, 1)
    ]
    assert ring.ntt(a)[1].tolist() == residues
    assert (ring.inverse_ntt(ring.ntt(a)) == a % 3329).all()


def test_an_inverse_gives_one(cy):
    ring, a = cy.Ring(4591, "x^761 - x - 1"), elements(2, 761)
    assert ring.mul(ring.invert(a), a).tolist() == [[1] + [0] * 760] * 2


@pytest.mark.parametrize(
    "modulus",
    [
        "x^256+1",
        "x**256 + 1",
        " X^256 - 3328 ",
        "1 + x^256",
        [1, *[0] * 255, 1],
        np.array([3330, *[0] * 255, 1], "u8"),
    ],
    ids=lambda _: "",
)
def test_a_modulus_is_text_or_coefficients(cy, modulus):
    ring = cy.Ring(q=np.int16(3329), modulus=modulus)
    assert (ring.q, ring.degree, ring.modulus.tolist()) == (3329, 256, [1, *[0] * 255, 1])
    assert repr(ring) == "Ring(q=3329, modulus='x^256 + 1')"


def test_a_ring_is_a_value(cy):
    ring = cy.Ring(4591, "X^761 - X - 1", small=1, columns=2)
    assert repr(ring) == "Ring(q=4591, modulus='x^761 - x - 1', small=1, columns=2)"
    assert {ring, pickle.loads(pickle.dumps(ring)), eval(repr(ring), {"Ring": cy.Ring})} == {ring}
    assert ring != cy.Ring(4591, "x^761 - x - 1")
    assert repr(cy.Ring(97, [*range(2, 50), 1])) == "Ring(q=97, modulus='x^48 - 48x^47 + 48x^46 + ...')"


def test_the_plan_prints_as_the_command_does_and_draws_each_step(cy):
    ring = cy.Ring(4591, "x^761 - x - 1")
    assert (
        run([site() / "bin/cyclotome", "plan", "--q", "4591", "--modulus", "x^761 - x - 1"]).stdout
        == f"{ring.plan}\n"
    )
    drawn = [text.text or "" for text in ElementTree.fromstring(ring.plan._repr_svg_()).iterfind("{*}text")]
    assert len(drawn) > 2 and drawn == [
        words for step in ring.plan.steps for words in (step.name, step.detail)
    ]
    candidates = ring.candidates(measure=True)
    assert candidates[0].name == ring.plan.strategy and all(each.seconds > 0 for each in candidates)


def test_threads_share_a_ring(cy):
    ring, batches = cy.Ring(12289, "x^1024 + 1"), list(elements(64, 8, 1024))
    with ThreadPoolExecutor(4) as pool:
        assert np.array_equal(list(pool.map(ring.mul, batches, batches)), ring.mul(batches, batches))


MISTAKES = {
    "Ring(1, 'x')": ("ValueError", "q must be"),
    "Ring(2**62 + 1, 'x')": ("ValueError", "q must be"),
    "Ring(-7, [1, 1])": ("ValueError", "q must be"),
    "Ring(7.0, 'x')": ("TypeError", "float"),
    "Ring(7, '2x^2 + 1')": ("ValueError", "monic"),
    "Ring(7, [1, 1, 0])": ("ValueError", "monic"),
    "Ring(7, 'x^2 + $')": ("ValueError", "offset 6"),
    "Ring(7, 'x² + 1')": ("ValueError", "not a polynomial"),
    "Ring(7, '')": ("ValueError", "not a polynomial"),
    "Ring(7, 'x\\0')": ("ValueError", "null"),
    "Ring(7, '1')": ("ValueError", "degree"),
    "Ring(7, [])": ("ValueError", "degree"),
    "Ring(7, 'x^131073')": ("ValueError", "degree"),
    "Ring(7, 'x^' + '9' * 30)": ("ValueError", "degree"),
    "Ring(7, np.ones(131074, int))": ("ValueError", "degree"),
    "Ring(7, [0.5, 1])": ("TypeError", "integers"),
    "Ring(7, 5)": ("ValueError", "list of coefficients"),
    "Ring(7, None)": ("TypeError", "integers"),
    "Ring(7, 'x', small=0)": ("ValueError", "small"),
    "Ring(7, 'x', columns=-1)": ("ValueError", "columns"),
    "Ring(7, 'x', strategy='magic')": ("ValueError", "'magic' is not among .+"),
    "Ring(7, '2x', strategy='magic')": ("ValueError", "monic"),
    "ring.mul(a * 1.0, a)": ("TypeError", "integers, not float64"),
    "ring.mul(a, [1, 2, 3, 4, 5.0])": ("TypeError", "integers"),
    "ring.mul(a.astype('m8[s]'), a)": ("TypeError", "integers"),
    "ring.mul('12345', a)": ("TypeError", "integers"),
    "ring.mul(a[:4], a[:4])": ("ValueError", r"5 coefficients .* \(4,\)"),
    "ring.mul(a, 3)": ("ValueError", "5 coefficients"),
    "ring.mul([a, a], [a, a, a])": ("ValueError", r"\(2,\) and \(3,\) do not broadcast"),
    "ring.mul([a, a[:4]], a)": ("ValueError", "shape"),
    "ring.mul(a, a, dtype=float)": ("TypeError", "integers"),
    "ring.mul(a, a, out=np.empty((1, 5), int))": ("ValueError", "shape"),
    "ring.mul(a, a, out=ring.modulus[:5])": ("ValueError", "read-only"),
    "ring.mul(a, a, out=[0] * 5)": ("TypeError", "NumPy array"),
    "Ring(257, 'x').mul([1], [1], dtype='u1')": ("ValueError", "cannot hold"),
    "Ring(97, 'x^5', small=3).mul(a, a)": ("ValueError", "bound"),
    "ring.mul(a, ring.prepare(a))": ("ValueError", "side='left'"),
    "ring.mul(Ring(97, 'x^5').prepare(a), a)": ("ValueError", "another ring"),
    "ring.prepare(a, 'top')": ("ValueError", "'left', 'right'"),
    "ring.matvec([[a, a]], [a])": ("ValueError", "rows, columns"),
    "ring.matvec([a], [a])": ("ValueError", "rows, columns"),
    "ring.ntt(a)": ("ValueError", "no transform"),
    "ring.invert([a, a * 0])": ("NotInvertible", "not invertible"),
    "Ring(8, 'x^5 + 1').invert(a)": ("ValueError", "prime"),
}


@pytest.mark.parametrize("code", MISTAKES)
def test_a_mistake_raises_and_names_its_cause(cy, ring, code):
    names = {"Ring": cy.Ring, "NotInvertible": cy.NotInvertible, "np": np, "ring": ring, "a": np.arange(5)}
    with pytest.raises(eval(MISTAKES[code][0], names), match=MISTAKES[code][1]):
        exec(code, names)
