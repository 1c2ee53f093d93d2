/* A strong abort is tested by each region for itself, which shows if the inside changes its trigger. */
#ifndef TICKWISE_SCCHART_CAUSALITY_SELF_ABORTS_H
#define TICKWISE_SCCHART_CAUSALITY_SELF_ABORTS_H

#include "analysis/scchart/graph/flow.h"

void warn_of_self_aborts(Analysis *analysis, const Flow *flow);

#endif
