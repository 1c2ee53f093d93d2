/* A proof's result as people and programs get to see it. */
#ifndef TICKWISE_PROVE_WITNESS_H
#define TICKWISE_PROVE_WITNESS_H

#include "analysis/prove/verify.h"
#include "analysis/run/trace/writer.h"

#include <cJSON.h>

/* The run on the simulator, in a format of traces. */
const char *witness_trace(Monitor *monitor, InputTicks witness, const WriteFormat *format, unsigned shown);

/* `result`, and with it `witness`, or `reason` and `safeTicks`. */
cJSON *proof_json(Monitor *monitor, const Proof *proof);

/* "proved", "violated in tick 3" or "undecided, as ..." */
const char *proof_summary(Arena *arena, const Proof *proof);

#endif
