/* SCCharts in the editor. */
#ifndef TICKWISE_SCCHART_IDE_IDE_H
#define TICKWISE_SCCHART_IDE_IDE_H

#include "analysis/ide/hooks.h"

extern const IdeHooks SCCHART_IDE;

/* The hooks, each in a file of its own. */
void fill_chart_index(SymbolIndex *index);
void complete_in_chart(const Caret *caret, Completions *completions);
OpenCall open_call_in_chart(const Caret *caret);

#endif
