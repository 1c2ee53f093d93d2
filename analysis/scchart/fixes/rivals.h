/* The concurrent parts of a chart that write one variable. */
#ifndef TICKWISE_SCCHART_FIXES_RIVALS_H
#define TICKWISE_SCCHART_FIXES_RIVALS_H

#include "analysis/scchart/fixes/scene.h"

/* More choices of a winner than this would bury the other fixes. */
enum { MOST_WINNERS = 4 };

/* A region, a during action or an equation. */
typedef struct {
    const char *title; /* "Heater", or its first write in quotes */
    Name name;         /* of its region; may be NULL */
    Spots writes;
} Rival;

typedef struct {
    const Scope *host; /* the innermost scope that holds them all */
    Vec(Rival) parts;  /* none, or at least two */
} Rivals;

/* Those of a conflict, each with all its assignments to that place that are of the conflict's kind. */
Rivals find_rivals(const Scene *scene);

/* The regions of one state in which the operations lie; none unless there are several, and all lie in one. */
Regions rival_regions(const Scene *scene);
/* "Heater", or "the region of 'Idle'". */
const char *region_title(const Scene *scene, const Region *region);

bool scope_is_within(const Scope *inner, const Scope *outer);

#endif
