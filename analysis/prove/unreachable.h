/* States that no run enters, and transitions that no run takes. */
#ifndef TICKWISE_PROVE_UNREACHABLE_H
#define TICKWISE_PROVE_UNREACHABLE_H

#include "analysis/prove/monitor.h"

typedef struct {
    Indices elements; /* proved to be so, without those inside another or leaving one */
    uint32_t undecided_count;
} Unreachable;

Unreachable find_unreachable(Monitor *monitor, Deadline deadline);

#endif
