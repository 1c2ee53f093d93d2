/* The control of a program as a sequential circuit. Any test of data may go either way. */
#ifndef TICKWISE_ESTEREL_CAUSALITY_CIRCUIT_H
#define TICKWISE_ESTEREL_CAUSALITY_CIRCUIT_H

#include "analysis/esterel/causality/ternary.h"
#include "analysis/logic/reach.h"

typedef struct {
    Ternary ternary;
    Lit *is_stuck;     /* by knot: it stays undecided. What follows it in that tick means nothing. */
    Lit *is_open;      /* by node of a knot: it stays undecided */
    Lit *lacks_status; /* likewise, of a hub */
    Lit breaks_relation;
    Lit tests_data;

    Arena *arena;
    Lit has_started;
    Map inputs; /* by signal, and by node and test of data: 1 + its Lit */
    Map pasts;  /* by signal: 1 + its latch */
    Map bits;   /* by region: the latches of its state */
} ControlCircuit;

ControlCircuit *esterel_control_circuit(Arena *arena, const Tangle *tangle);

typedef struct {
    WitnessRun inputs;
    const uint64_t *values; /* of the circuit's nodes, in the last tick */
    bool tests_data;
} Replay;

/* Of a run that reach_check has found. */
Replay esterel_replay(const ControlCircuit *circuit, const Reach *reach);

#endif
