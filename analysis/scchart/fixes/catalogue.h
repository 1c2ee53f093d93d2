/* The ways out of a conflict, cycle or loop. Each kind has a file, and proposes whatever might fit. */
#ifndef TICKWISE_SCCHART_FIXES_CATALOGUE_H
#define TICKWISE_SCCHART_FIXES_CATALOGUE_H

#include "analysis/scchart/fixes/places.h"
#include "analysis/scchart/fixes/rivals.h"
#include "analysis/scchart/fixes/writing.h"

void propose_combining(Scene *scene);
void propose_counters(Scene *scene);
void propose_delays(Scene *scene);
void propose_merging(Scene *scene);
void propose_one_way(Scene *scene);
void propose_owners(Scene *scene);
void propose_pre(Scene *scene);
void propose_removals(Scene *scene);
void propose_reordering(Scene *scene);
void propose_schedules(Scene *scene);
void propose_updates(Scene *scene);
void propose_waiting(Scene *scene);
void propose_weakening(Scene *scene);

#endif
