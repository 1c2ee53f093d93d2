/* Runs of Esterel programs, in which all that is not named is absent. */
#ifndef TICKWISE_TESTS_ANALYSIS_ESTEREL_TICKS_H
#define TICKWISE_TESTS_ANALYSIS_ESTEREL_TICKS_H

#include "tests/support/fixture.h"

/* (source, inputs, outputs): both are lists of ticks between `;`, such as "A V(3); ; S[1] W([1, 0])". */
#define check_ticks(...) CHECK_3(check_ticks_at, __VA_ARGS__, .wants_netlist = true, .simulated = true)

void check_ticks_at(Check check, const char *source, const char *inputs, const char *outputs);

#endif
