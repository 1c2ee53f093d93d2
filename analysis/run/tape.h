/* The inputs of a run's ticks, and the outputs that a trace expects of them. Ticks count from 1. A stretch of
 * equal ticks takes its room once. A Tape with only `ports` set is empty; arena_free(&tape.arena) ends it. */
#ifndef TICKWISE_RUN_TAPE_H
#define TICKWISE_RUN_TAPE_H

#include "analysis/run/ports.h"

enum { LIMIT_TAPE_VALUES = 8 * 1000 * 1000 };

/* One tick, with rows as a TraceReader has them. */
typedef struct {
    const Scalar *inputs;
    const Scalar *expected; /* NULL if nothing is */
    bool resets;
} TapeTick;

typedef struct {
    uint64_t first_tick;
    uint32_t first_value; /* the inputs, and then what is expected */
    bool has_expectations;
    bool resets; /* before its first tick */
} Stretch;

typedef struct {
    const Ports *ports;
    Arena arena;
    uint64_t length;
    Vec(Stretch) stretches;
    Vec(Scalar) values;
} Tape;

/* For a tick from 1 to the length. The rows hold until the tape changes. */
TapeTick tape_at(const Tape *tape, uint64_t tick);

/* The rows must not be the tape's own. */
void tape_append(Tape *tape, TapeTick tick);
void tape_cut(Tape *tape, uint64_t length);

static inline bool tape_is_full(const Tape *tape)
{
    return tape->values.count + tape->stretches.count > LIMIT_TAPE_VALUES;
}

#endif
