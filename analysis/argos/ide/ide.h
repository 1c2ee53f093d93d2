#ifndef TICKWISE_ARGOS_IDE_IDE_H
#define TICKWISE_ARGOS_IDE_IDE_H

#include "analysis/argos/model.h"
#include "analysis/ide/hooks.h"

extern const IdeHooks ARGOS_IDE;

/* The subject of a module is its Definition; of a region or a block, its Automaton; of a state, its State;
 * and of a signal or a variable, its Variable. An exported signal is one symbol with the signal outside. */
void argos_fill_index(SymbolIndex *index);
void argos_hint_join_points(SymbolIndex *index);

void argos_complete(const Caret *caret, Completions *completions);
OpenCall argos_open_call(const Caret *caret);

#endif
