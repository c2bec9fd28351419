/* The lane scheduler under random mixtures of chains and fans, against one plain sponge for each hash. */
#define _DEFAULT_SOURCE /* for anonymous mappings */
#include "hash/lanes.h"
#include "kernels/inputs.h"
#include "kernels/plain_keccak.h"

#ifndef CY_SCHEDULED
#define CHAINS 1
#else
#define CHAINS CY_LANES_CHAINS
#endif
#define FANS 3
#define LONGEST_INPUT 1700
#define LONGEST_STREAM 700

typedef struct {
    enum { IDLE, ABSORBING, CLOSED } phase;
    cy_chain *chain;
    cy_sponge_kind kind;
    uint8_t spread_out[2 * LONGEST_INPUT], joined[LONGEST_INPUT], out[CY_SHAKE128_RATE + 1];
    size_t next, len, out_len;
} chain_job;

typedef struct {
    cy_fan fan, plan;
    bool queued;
    unsigned awaited;
    uint8_t seed[64], *out;
} fan_job;

static unsigned below(unsigned limit)
{
    return check_random() % limit;
}

/* Lengths gather at the ends of blocks, where the scheduler's cases change. */
static size_t awkward_length(size_t rate, size_t already, size_t limit)
{
    const size_t to_block_end = rate - already % rate + below(3) * rate;
    return cy_min(below(2) ? to_block_end + below(3) - 1 : below(600), limit);
}

static void advance_chain(cy_lanes *lanes, chain_job *job)
{
    static const cy_sponge_kind kinds[] = {CY_SHA3_256, CY_SHA3_512, CY_SHAKE128, CY_SHAKE256};
    if (job->phase == IDLE) {
        job->kind = kinds[below(COUNT(kinds))];
        job->chain = cy_lanes_open(lanes, job->kind);
        job->next = job->len = 0;
        job->phase = ABSORBING;
    } else if (job->phase == ABSORBING && below(3) && job->next < LONGEST_INPUT) {
        const size_t len = awkward_length(job->kind & 0xFF, job->len, LONGEST_INPUT - 1 - job->len);
        uint8_t *piece = job->spread_out + job->next + below(2); /* it may continue the last piece */
        check_fill(piece, len);
        memcpy(job->joined + job->len, piece, len);
        cy_lanes_absorb(lanes, job->chain, piece, len);
        job->len += len;
        job->next = (size_t)(piece - job->spread_out) + len;
    } else if (job->phase == ABSORBING) {
        job->out_len = 1 + below(job->kind & 0xFF);
        memset(job->out, 0, sizeof job->out);
        cy_lanes_close(job->chain, job->out, job->out_len);
        job->phase = CLOSED;
    } else {
        uint8_t expected[sizeof job->out] = {0};
        cy_lanes_await(lanes, job->chain);
        job->phase = IDLE;
        plain_hash(job->kind, expected, job->out_len, job->joined, job->len);
        CHECK(memcmp(job->out, expected, sizeof expected) == 0);
    }
}

static size_t place_of(const cy_fan *plan, unsigned stream)
{
    return stream + (plan->columns ? stream / plan->columns * plan->gap : 0);
}

static void queue_fan(cy_lanes *lanes, fan_job *job)
{
    cy_fan *plan = &job->plan;
    *plan = (cy_fan){.seed = job->seed, .sink = cy_sink_bytes};
    check_fill(job->seed, sizeof job->seed);
    plan->rate = below(2) ? CY_SHAKE128_RATE : CY_SHAKE256_RATE;
    plan->size = (uint16_t)(1 + awkward_length(plan->rate, 0, LONGEST_STREAM));
    plan->seed_len = (uint8_t)(32 + 32 * below(2));
    plan->count = (uint8_t)(below(16) ? 1 + below(12) : 63);
    plan->blocks = (uint8_t)(1 + below(5)); /* a wrong estimate must do no harm */
    plan->nonce_len = (uint8_t)(1 + below(2));
    plan->nonce = (uint16_t)below(plan->nonce_len == 2 ? 1000 : 100);
    plan->step = plan->nonce_len == 2 && below(2) ? 256 : 1;
    if (plan->nonce_len == 2 && below(2)) {
        plan->columns = (uint8_t)(1 + below(8));
        plan->row_step = plan->step == 1 ? 256 : 1;
        plan->gap = (uint8_t)below(2);
    }
    plan->out = job->out = calloc(place_of(plan, plan->count), plan->size);
    job->fan = *plan;
    job->queued = true;
    job->awaited = 0;
    cy_lanes_spread(lanes, &job->fan, below(plan->count + 1U));
}

static bool stream_is_right(const cy_fan *plan, unsigned stream)
{
    const unsigned row = plan->columns ? stream / plan->columns : 0, column = stream - row * plan->columns;
    const unsigned nonce = plan->nonce + row * plan->row_step + column * plan->step;
    uint8_t in[66], expected[LONGEST_STREAM + 1];
    memcpy(in, plan->seed, plan->seed_len);
    in[plan->seed_len] = (uint8_t)nonce;
    in[plan->seed_len + 1] = (uint8_t)(nonce >> 8);
    plain_hash((CY_SHAKE128 & 0xFF00) | plan->rate, expected, plan->size, in,
               (size_t)plan->seed_len + plan->nonce_len);
    return memcmp((uint8_t *)plan->out + place_of(plan, stream) * plan->size, expected, plan->size) == 0;
}

static void advance_fan(cy_lanes *lanes, fan_job *job)
{
    if (!job->queued) {
        queue_fan(lanes, job);
        return;
    }
    const cy_fan *plan = &job->plan;
    const unsigned count = job->awaited + 1 + below(plan->count - job->awaited);
    cy_lanes_await_streams(lanes, &job->fan, count);
    for (; job->awaited < count; job->awaited++)
        CHECK(stream_is_right(plan, job->awaited));
    if (count < plan->count)
        return;
    for (unsigned row = 1; plan->gap && row * plan->columns < plan->count; row++)
        for (size_t i = 0; i < plan->size; i++)
            CHECK(job->out[(place_of(plan, row * plan->columns) - 1) * plan->size + i] == 0);
    free(job->out);
    job->queued = false;
}

/* Each session ends with work still queued, which must be dropped without harm to the next. */
static void run_sessions(unsigned chain_count, unsigned fan_count)
{
    static chain_job chains[CHAINS];
    static fan_job fans[FANS];
    EACH_ROUND(round)
    {
        FENCED(cy_lanes, lanes, 1);
        cy_lanes_start(lanes);
#ifdef CY_SCHEDULED
        static cy_keccak_room room, wiped;
        cy_lanes_lend(lanes, round % 2 ? &room : NULL);
#endif
        for (int move = 0; move < 60 && check_failures == 0; move++) {
            const unsigned chosen = below(chain_count + fan_count);
            if (chosen < chain_count)
                advance_chain(lanes, &chains[chosen]);
            else
                advance_fan(lanes, &fans[chosen - chain_count]);
        }
        cy_lanes_wipe(lanes);
#ifdef CY_SCHEDULED
        CHECK(memcmp(&room, &wiped, sizeof room) == 0);
#endif
        for (unsigned i = 0; i < CHAINS; i++)
            chains[i].phase = IDLE;
        for (unsigned i = 0; i < FANS; i++) {
            if (fans[i].queued)
                free(fans[i].out);
            fans[i].queued = false;
        }
    }
}

TEST(chains_alone_give_their_hashes)
{
    run_sessions(CHAINS, 0);
}

TEST(fans_alone_give_their_streams)
{
    run_sessions(0, FANS);
}

TEST(chains_and_fans_that_share_the_lanes_do_not_disturb_each_other)
{
    run_sessions(CHAINS, FANS);
}
