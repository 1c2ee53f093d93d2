/* Decides whether the faults that a static check fears can happen. */
#ifndef TICKWISE_PROVE_ALARMS_H
#define TICKWISE_PROVE_ALARMS_H

#include "analysis/base/witness.h"
#include "analysis/netlist/netlist.h"
#include "analysis/prove/proof.h"

/* The terms are read at the end of a tick. */
typedef struct {
    const NetTerm *happens; /* NULL if the netlist cannot tell */
    WitnessRun witness;     /* set if it can be the first fault of a run */
} Alarm;

/* Whether `any_fault` never holds. Otherwise the alarms get the witnesses that are found in time. */
bool alarms_decide(Arena *arena, const Netlist *netlist, const NetTerm *any_fault, Alarm *alarms,
                   uint32_t count, Deadline deadline);

#endif
