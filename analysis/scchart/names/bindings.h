/* Works out which actual each input and output of a chart gets where the chart is used. */
#ifndef TICKWISE_SCCHART_NAMES_BINDINGS_H
#define TICKWISE_SCCHART_NAMES_BINDINGS_H

#include "analysis/scchart/names/site.h"

/* What becomes of the formals that no argument binds. */
typedef enum {
    UNBOUND_STAY,
    UNBOUND_FIND, /* each takes what its name means at the place of use, which must be something */
    UNBOUND_FIND_OR_STAY,
    UNBOUND_FIND_INHERITED /* as UNBOUND_FIND, but among the inputs and outputs that enclosing states inherit
                            */
} Unbound;

/* Its own inputs and outputs in order, then the inherited ones that no `extends` binds. */
Vars chart_formals(const State *chart);

/* Sets Use.bindings: first the arguments in order, then the formals bound by name. */
void bind_formals(Site *site, Use *use, const State *chart, const Scope *where, Unbound unbound);

/* KIELER's message for a binding that fails for the given reason. */
const char *kieler_binding_error(Arena *arena, bool is_inheritance, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
