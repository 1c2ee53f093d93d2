/* Runs the trees of a program on flows in turn, each on a session of its own. */
#ifndef TICKWISE_RUN_FLOWS_H
#define TICKWISE_RUN_FLOWS_H

#include "analysis/netlist/flows.h"
#include "analysis/run/session.h"

/* A tree that makes this many steps more than there are input values, and reads none, counts as endless. */
enum { LIMIT_IDLE_STEPS = 1000 * 1000 };

/* The values of one input or output. */
typedef struct {
    NetPort port;
    uint32_t tree;
    uint32_t size;   /* of a value, in cells; an event has one, which is true */
    Vec(Cell) cells; /* value after value */
} Flow;

typedef struct {
    Arena *arena;
    const Flows *program;
    Vec(Flow) flows;     /* in the order of the text */
    uint64_t most_steps; /* of each tree; UINT64_MAX for no bound */
    Fault fault;         /* has a code if the run went wrong; the outputs up to there are kept */
} FlowRun;

/* With empty flows. */
FlowRun flow_run_new(Arena *arena, const Flows *program, uint64_t most_steps);

/* The shape and type of a flow's values. */
static inline Slice flow_slice(const Flow *flow)
{
    return (Slice){flow->port.value ? flow->port.value : flow->port.presence};
}

/* Takes a session for each tree, just reset. */
void flow_run(FlowRun *run, Session *const *sessions);

/* ---- For engines that drive the trees themselves ---- */

/* The steps in a row that a tree may make without reading. */
uint64_t flow_idle_allowance(const FlowRun *run);

Fault flow_step_fault(const FlowRun *run, uint32_t tree, uint64_t step, Fault fault);
Fault flow_endless_fault(const FlowRun *run, uint32_t tree);
Fault flow_deadlock_fault(const FlowRun *run, uint32_t channel);

#endif
