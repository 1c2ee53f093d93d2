/* The states that a design can reach, listed module by module.
 *
 * A module is a run of neighbouring latches. While its states are listed, all other latches are free, so the
 * list may be too long but is never too short. A small design is one module, and its list is exact. */
#ifndef TICKWISE_HARDWARE_STATES_H
#define TICKWISE_HARDWARE_STATES_H

#include "analysis/hardware/cover.h"
#include "analysis/hardware/design.h"
#include "analysis/logic/sat.h"

typedef struct {
    Indices latches;  /* their numbers */
    Samples *columns; /* by latch of the module: a sample for each state */
    uint32_t state_count;
} StateList;
typedef Vec(StateList) StateLists;

/* Latches with too many states, such as those of a free-running counter, are in no list. */
StateLists list_states(const Design *design, Deadline deadline);

Samples all_states(const StateList *list);

/* A solver that considers only the listed states. It adds gates to the graph. */
Sat *sat_within_states(Aig *aig, StateLists lists, Deadline deadline);

static inline bool sample_bit(const Samples *samples, uint32_t index)
{
    return samples->words[index / 64] >> index % 64 & 1;
}

#endif
