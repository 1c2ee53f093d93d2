/* The inputs of a run from reset, by name, as a diagnostic shows them. */
#ifndef TICKWISE_BASE_WITNESS_H
#define TICKWISE_BASE_WITNESS_H

#include "analysis/base/operator.h"
#include "analysis/base/vec.h"

/* An input signal that is present, its value `S_val`, or an input variable. */
typedef struct {
    const char *name;
    Type type;            /* bool, int or float */
    Indices shape;        /* of an array */
    const double *values; /* one, or an array's row by row */
} WitnessInput;

typedef Vec(WitnessInput) WitnessTick;
typedef Vec(WitnessTick) WitnessRun;

void witness_add_scalar(Arena *arena, WitnessTick *tick, const char *name, Type type, double value);

/* "in tick 2 with on, off and level = 3": its length, and what is not zero in its last tick. */
const char *witness_phrase(Arena *arena, WitnessRun witness);

#endif
