/* Looks for a run that sets a flag by simulating on random inputs, which finds most of them long before a
 * circuit is even built. The runs are the same each time. */
#ifndef TICKWISE_PROVE_SAMPLING_H
#define TICKWISE_PROVE_SAMPLING_H

#include "analysis/prove/monitor.h"

/* A run ends with the tick that sets `last`. For that flag and each of the `count` after it, `runs` gets a
 * short run that ends with it set, if one is found. */
void sample_runs(Monitor *monitor, Flag last, uint32_t count, InputTicks *runs, uint32_t most_ticks,
                 Deadline deadline);

#endif
