/* Times every promising candidate of many rings, to see how near the default comes to the fastest, and times
 * planning. Arguments: none for the standard rings and seeded random ones, or Q MODULUS [SMALL] for one ring
 * in full. */
#define _POSIX_C_SOURCE 200809L

#include <cyclotome/plan.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define RANDOM_RINGS 60
#define MOST_CANDIDATES 96
#define ROUNDS 25

static uint64_t state = 1;

static uint64_t random_below(uint64_t bound)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (state ^ state >> 29) % bound;
}

static double microseconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return 1e6 * (double)time.tv_sec + 1e-3 * (double)time.tv_nsec;
}

static void must(cyclotome_status status)
{
    if (status) {
        fprintf(stderr, "%s\n", cyclotome_strerror(status));
        exit(2);
    }
}

static void *allocate(size_t size)
{
    void *memory = aligned_alloc(64, size / 64 * 64 + 64);
    must(memory ? CYCLOTOME_OK : CYCLOTOME_SHORT_BUFFER);
    return memory;
}

typedef struct {
    const cyclotome_plan *plan;
    void *workspace, *scratch;
    double planning, product;
} contender;

static contender planned(cyclotome_ring ring, const char *strategy)
{
    contender made = {.planning = INFINITY, .product = INFINITY};
    ring.strategy = strategy;
    for (int round = 0; round < (strategy || ring.degree > 4096 ? 1 : 5); round++) {
        const double start = microseconds();
        size_t size;
        must(cyclotome_plan_size(&size, &ring));
        made.workspace = made.workspace ? made.workspace : allocate(size);
        must(cyclotome_plan_init(&made.plan, made.workspace, size, &ring));
        made.planning = fmin(made.planning, microseconds() - start);
    }
    made.scratch = allocate(cyclotome_plan_scratch_size(made.plan, 1));
    return made;
}

/* Batches of 64-bit coefficients, with the candidates taking turns; each keeps its best batch. */
static void race(contender *all, size_t count, const cyclotome_ring *ring)
{
    const size_t n = ring->degree, batch = 1 + 2048 / n;
    int64_t *words = allocate(3 * batch * n * sizeof *words);
    for (size_t i = 0; i < 2 * batch * n; i++)
        words[i] = (int64_t)random_below(ring->small_bound ? ring->small_bound + 1 : ring->q);
    const ptrdiff_t stride = (ptrdiff_t)(n * sizeof *words);
    const cyclotome_operands a = {words, CYCLOTOME_FORMAT_INT64, stride},
                             b = {words + batch * n, CYCLOTOME_FORMAT_INT64, stride};
    const cyclotome_results out = {words + 2 * batch * n, CYCLOTOME_FORMAT_INT64, stride};
    for (size_t turn = 0; turn < (n > 4096 ? ROUNDS / 4 : ROUNDS) * count * 2; turn++) {
        contender *it = &all[turn / 2 % count];
        const double start = microseconds();
        must(cyclotome_plan_mul(it->plan, &out, &a, &b, batch, it->scratch,
                                cyclotome_plan_scratch_size(it->plan, 1)));
        it->product = fmin(it->product, (microseconds() - start) / (double)batch);
    }
    free(words);
}

/* Gives the default's time over the fastest's. */
static double compare(const cyclotome_ring *ring, const char *label, bool in_full)
{
    cyclotome_candidate candidates[MOST_CANDIDATES];
    contender all[MOST_CANDIDATES];
    size_t listed, count = 0, fastest = 0;
    must(cyclotome_ring_candidates(candidates, &listed, MOST_CANDIDATES, ring));
    do {
        all[count] = planned(*ring, count > 0 ? candidates[count].name : NULL);
        count++;
    } while (count < listed && count < MOST_CANDIDATES &&
             (in_full || candidates[count].cost < 2 * candidates[0].cost));
    race(all, count, ring);
    for (size_t i = 0; i < count; i++) {
        fastest = all[i].product < all[fastest].product ? i : fastest;
        if (in_full)
            printf("%-38s %10llu cycles modelled %10.2f us\n", candidates[i].name,
                   (unsigned long long)candidates[i].cost, all[i].product);
        free(all[i].workspace);
        free(all[i].scratch);
    }
    const double ratio = all[0].product / all[fastest].product;
    printf("%19llu %-17s %8.2f %9.2f %5.2f  %s%s%s\n", (unsigned long long)ring->q, label,
           all[0].planning / 1000, all[0].product, ratio, candidates[0].name, fastest ? ", behind " : "",
           fastest ? candidates[fastest].name : "");
    return ratio;
}

static int64_t modulus[CYCLOTOME_RING_MAX_DEGREE + 1];

static double compare_named(const char *q, const char *text, const char *small, bool in_full)
{
    cyclotome_ring ring = {
        .q = strtoull(q, NULL, 0), .modulus = modulus, .small_bound = strtoull(small, NULL, 0)};
    must(cyclotome_ring_parse(modulus, &ring.degree, sizeof modulus / sizeof *modulus, text, ring.q));
    return compare(&ring, text, in_full);
}

/* The degree is log-uniform from 16 to 2^14, q has 2 to 62 bits, and every other modulus is dense. */
static double compare_random(bool dense)
{
    const uint64_t least = UINT64_C(2) << random_below(61);
    const cyclotome_ring ring = {.q = least + random_below(least),
                                 .degree = (size_t)exp2(4 + (double)random_below(1001) / 100),
                                 .modulus = modulus};
    for (size_t i = 0; i < ring.degree; i++)
        modulus[i] = dense || i < 2 ? (int64_t)random_below(ring.q) : 0;
    modulus[ring.degree] = 1;
    char label[32];
    snprintf(label, sizeof label, "%s %zu", dense ? "dense" : "sparse", ring.degree);
    return compare(&ring, label, false);
}

int main(int argc, char **argv)
{
    static const char *const named[][3] = {
        {"3329", "x^256+1", "0"},
        {"8380417", "x^256+1", "0"},
        {"8192", "x^256+1", "0"},
        {"8192", "x^256+1", "4"},
        {"12289", "x^1024+1", "0"},
        {"4591", "x^761-x-1", "0"},
        {"7879", "x^1277-x-1", "0"},
        {"2048", "x^677-1", "0"},
        {"7681", "x^768+1", "0"},
        {"3329", "x^1024+1", "0"},
        {"65536", "x^100+1", "0"},
        {"4294967296", "x^1024+1", "0"},
        {"4294967296", "x^1024+1", "64"},
        {"1073479681", "x^4096+1", "0"},
        {"4611686018427387904", "x^1024+x^1023+1", "0"},
        {"1152921504606584833", "x^16384+1", "0"},
    };
    const size_t count = sizeof named / sizeof *named;
    if (argc > 2) {
        compare_named(argv[1], argv[2], argc > 3 ? argv[3] : "0", true);
        return 0;
    }
    printf("Back end: %s\n%19s %-17s %8s %9s %5s  default\n", cyclotome_backend(), "q", "f", "plan, ms",
           "mul, us", "/best");
    double worst = 1;
    size_t misses = 0;
    for (size_t i = 0; i < count + RANDOM_RINGS; i++) {
        const double ratio =
            i < count ? compare_named(named[i][0], named[i][1], named[i][2], false) : compare_random(i % 2);
        worst = fmax(worst, ratio);
        misses += ratio > 1.15;
    }
    printf("The default takes at most %.2f of the fastest's time, and over 1.15 (the target) in %zu of %zu "
           "rings.\n",
           worst, misses, count + RANDOM_RINGS);
    return 0;
}
