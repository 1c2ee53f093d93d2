/* A few gates below two literals, with the nodes that feed them taken for free variables. What holds for
 * every value of those leaves holds in the whole graph, and a truth table shows it without a solver. */
#ifndef TICKWISE_LOGIC_WINDOW_H
#define TICKWISE_LOGIC_WINDOW_H

#include "analysis/logic/aig.h"

enum { WINDOW_GATES = 16, WINDOW_LEAVES = 9, WINDOW_TABLE_LEAVES = 6 };

typedef struct {
    uint32_t gates[WINDOW_GATES]; /* latest first */
    uint32_t leaves[WINDOW_LEAVES];
    uint32_t gate_count, leaf_count;
} Window;

Window window_open(Lit a, Lit b);
/* Takes in the latest gate among the leaves. False if there is none, or no room. */
bool window_widen(Window *window, const Aig *aig);
/* The widest one that has truth tables. */
Window window_widest(const Aig *aig, Lit a, Lit b);
/* Writes the truth tables of its nodes, by node. It must have at most WINDOW_TABLE_LEAVES leaves. */
void window_evaluate(const Window *window, const Aig *aig, uint64_t *tables);

#endif
