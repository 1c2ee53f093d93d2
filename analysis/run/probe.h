/* Computes a term over the variables of a running program, without touching them. The term becomes a program
 * of its own for the simulator, so that it computes, and fails, exactly as the program would. */
#ifndef TICKWISE_RUN_PROBE_H
#define TICKWISE_RUN_PROBE_H

#include "analysis/run/cell.h"
#include "analysis/run/fault.h"
#include "analysis/run/slice.h"

/* Where a variable's cells are, for as long as the probe is used. */
typedef struct {
    const Cell *(*cells_of)(const void *context, const NetVar *var);
    const void *context;
} Memory;

/* What a term stands for: the slice of `cells`. */
typedef struct {
    Slice slice;
    const Cell *cells;
} Reading;

typedef struct Probe Probe;

/* The term has no calls and no host code. */
Probe *probe_new(Arena *arena, const NetTerm *term, Memory memory);

/* Gives NULL, or why the term has no value. Both hold until the next call. */
const Fault *probe_read(Probe *probe, Reading *reading);

#endif
