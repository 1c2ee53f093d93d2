/* What Signal gives the shared editor features, the formatter and the diagram. */
#ifndef TICKWISE_SIGNAL_IDE_IDE_H
#define TICKWISE_SIGNAL_IDE_IDE_H

#include "analysis/format/rules.h"
#include "analysis/ide/hooks.h"

extern const IdeHooks SIGNAL_IDE;
extern const FormatRules SIGNAL_FORMAT;

/* The trees of clocks of the main process. */
const struct Box *signal_figure(Analysis *analysis);

/* The parts of SIGNAL_IDE. */
void signal_fill_index(SymbolIndex *index);
void signal_complete(const Caret *caret, Completions *completions);
OpenCall signal_open_call(const Caret *caret);

#endif
