/* How a chart keeps time: the annotations that set it up, and the variables that it shares with its host. */
#ifndef TICKWISE_SCCHART_REDUCE_TIMING_H
#define TICKWISE_SCCHART_REDUCE_TIMING_H

#include "analysis/scchart/reduce/reduction.h"

typedef struct {
    Reduction *reduction;
    Span cause; /* the first clock or ode */
    Type type;  /* of clocks, and of the variables below */
    const char *host_type;
    /* NULL if the chart does not have them. */
    const Annotation *shares_clocks, *no_sleep, *default_sleep, *simulates_sleep, *shows_lag, *logical;
    Var *delta; /* the time since the previous tick */
    Var *sleep; /* the time until the next tick is due; NULL if the chart does without */
    Var *lag;   /* how late this tick is; NULL if nothing asks */
} Timing;

/* Reads the annotations, and finds or declares deltaT. False after an error. */
bool timing_start(Timing *timing, Reduction *reduction, Span cause);
/* Finds or declares sleepT and lag, and makes the root compute them. False after an error. */
bool timing_add_sleep(Timing *timing);

/* Gives a variable the type of clocks, and zero as its initial value if it has none. */
void timing_adopt(const Timing *timing, Var *var);
Expr *timing_literal(const Timing *timing, double value, Span span);

/* The root's deltaT, in any letter case; or NULL. */
Var *timing_find_delta(const State *root);

/* Whether the clock's declaration has this annotation. */
bool clock_is(const Var *clock, const char *annotation);

/* A logical clock runs as if each tick had come on time. */
static inline bool is_logical(const Timing *timing, const Var *clock)
{
    return timing->lag && clock_is(clock, "Logical");
}

#endif
