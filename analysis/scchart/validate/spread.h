/* A property that spreads from variable to variable along links, whichever is added first. A zeroed Spread is
 * empty. */
#ifndef TICKWISE_SCCHART_VALIDATE_SPREAD_H
#define TICKWISE_SCCHART_VALIDATE_SPREAD_H

#include "analysis/scchart/model/model.h"

typedef struct {
    Map nodes;
} Spread;

void spread_mark(Arena *arena, Spread *spread, const Var *var);
/* If `from` has the property, so has `to`. */
void spread_link(Arena *arena, Spread *spread, const Var *from, const Var *to);
bool spread_reaches(const Spread *spread, const Var *var);

#endif
