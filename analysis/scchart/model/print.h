/* A chart as text, at any stage of its reduction; for developers and their tests.
 *
 * The text is SCCharts, with these additions. A variable or state whose name is already taken gets `_2`, `_3`
 * and so on, and states without a name are `_S1`, `_S2`, ..., all in the order in which they first appear.
 * What has no syntax is written `prologue do ...`, `before exit ...`, `mark(n)` and `({ ... } value)`. */
#ifndef TICKWISE_SCCHART_MODEL_PRINT_H
#define TICKWISE_SCCHART_MODEL_PRINT_H

#include "analysis/scchart/model/model.h"

const char *print_chart(Arena *arena, const State *chart);

#endif
