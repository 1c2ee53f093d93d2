/* Warnings for the places where KIELER's scheduler accepts a graph and then runs it wrongly. */
#ifndef TICKWISE_SCCHART_CAUSALITY_MISCOMPILATION_H
#define TICKWISE_SCCHART_CAUSALITY_MISCOMPILATION_H

#include "analysis/scchart/causality/scheduler.h"

/* True if KIELER drops code that can run, so that its verdict says nothing about that code. */
bool warn_of_miscompilations(Analysis *analysis, const KielerSchedule *schedule);

/* `unfolded` is made from the flow that was scheduled. */
void warn_of_lost_joins(Analysis *analysis, const KielerSchedule *schedule, const Flow *unfolded);

void warn_of_luck(Analysis *analysis, const OrderedFlow *ordered, const KielerSchedule *schedule);

#endif
