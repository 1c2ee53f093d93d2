/* Endless traces that come from no file. */
#ifndef TICKWISE_RUN_TRACE_INVENTED_H
#define TICKWISE_RUN_TRACE_INVENTED_H

#include "analysis/run/bytecode.h"
#include "analysis/run/trace/reader.h"

/* No signal is ever present, and no variable is set. */
TraceReader *trace_idle(Ports *ports);

/* The same seed gives the same inputs on every machine. Numbers are small, or close to one of the constants
 * that the program compares with, since those decide which transitions are taken. */
TraceReader *trace_random(Ports *ports, const Bytecode *bytecode, uint64_t seed);

#endif
