/* The reductions, in the order in which they run. Each has a file of its own. */
#ifndef TICKWISE_SCCHART_REDUCE_STEPS_H
#define TICKWISE_SCCHART_REDUCE_STEPS_H

#include "analysis/scchart/reduce/reduction.h"

/* Makes `root`: a copy of the main chart without inheritance, references, generics, dataflow, for-regions,
 * chart instances, state(S), enums or constants. It shares no variable, class or method with the user's
 * model. Transitions without a target, and effects with an error, are left out. */
void reduce_expansion(Reduction *reduction);
/* If the run is observed, numbers the states and transitions that the user can see. */
void reduce_elements(Reduction *reduction);
void reduce_region_contents(Reduction *reduction);
/* Afterwards instances hold only data, every callee is a lone name or a host's, and no effect is a block. */
void reduce_classes(Reduction *reduction);
void reduce_code_effects(Reduction *reduction);
void reduce_probabilities(Reduction *reduction);
void reduce_periods(Reduction *reduction);
void reduce_clocks(Reduction *reduction);
void reduce_streams(Reduction *reduction);
void reduce_history(Reduction *reduction);
void reduce_signals(Reduction *reduction);
void reduce_suspension(Reduction *reduction);
void reduce_count_delays(Reduction *reduction);
void reduce_pre(Reduction *reduction);
void reduce_weak_suspension(Reduction *reduction);
void reduce_deferral(Reduction *reduction);
void reduce_statics(Reduction *reduction);
void reduce_odes(Reduction *reduction);
void reduce_during(Reduction *reduction);
void reduce_final_regions(Reduction *reduction);
void reduce_complex_finals(Reduction *reduction);
void reduce_weak_actions(Reduction *reduction);
void reduce_aborts(Reduction *reduction);
/* Afterwards a state with abort regions has just one other region. */
void reduce_abort_regions(Reduction *reduction);
/* Changes nothing; it notes the shapes on which KIELER's remaining steps crash. */
void reduce_crashing_shapes(Reduction *reduction);
void reduce_exits(Reduction *reduction);
/* Initial values, of members too, become the first entry action. A whole array may be given one scalar. */
void reduce_initial_values(Reduction *reduction);
/* Entry actions become State.prologue: assignments, and a STMT_IF for each action with a trigger. */
void reduce_entries(Reduction *reduction);
/* Afterwards there is no EXPR_VECTOR outside STMT_PRINT, and no EXPR_RANGE or EXPR_SKIP. */
void reduce_vectors(Reduction *reduction);
/* Afterwards only statements and triggers, or parts of them, carry clauses. */
void reduce_schedules(Reduction *reduction);
/* Afterwards each call of a method is to one that stays a function. Inlined bodies are STMT_IF, STMT_LABEL,
 * STMT_GOTO and simple statements over variables of the calling state; in a trigger, an EXPR_SEQUENCE. */
void reduce_methods(Reduction *reduction);

#endif
