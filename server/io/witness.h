#ifndef TICKWISE_IO_WITNESS_H
#define TICKWISE_IO_WITNESS_H

#include "analysis/base/witness.h"

#include <cJSON.h>

/* An object for each tick, as `tickwise sim` reads them. */
cJSON *witness_to_json(WitnessRun witness);

#endif
