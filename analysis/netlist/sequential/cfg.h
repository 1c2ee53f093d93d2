/* One tick as a control-flow graph, a flow for short: one node is active at a time, and there are no cycles.
 */
#ifndef TICKWISE_NETLIST_SEQUENTIAL_CFG_H
#define TICKWISE_NETLIST_SEQUENTIAL_CFG_H

#include "analysis/netlist/accesses.h"

#define CFG_END NO_INDEX

/* As a NetNode, but an action has exactly one successor, and there is no NET_PASS. */
typedef struct {
    NetNodeKind kind;
    uint32_t lowest; /* of a switch: the value of next[0]. Values without an entry cannot occur. */
    union {
        const NetStmt *action;
        const NetTerm *condition;
    };
    Indices next;
} CfgNode;

/* Invariant: edges point forwards, and the start reaches all nodes. cfg_sorted restores it. */
typedef struct {
    Vec(CfgNode) nodes;
    uint32_t start;
} Cfg;

/* An action that only holds a place. Specialising drops it. */
extern const NetStmt NOTHING;

Cfg *cfg_new(Arena *arena);

/* An edge that is still being built: `start`, or an entry of a `next`. Until it is set it leads to the end.
 */
typedef uint32_t *Exit;

/* Each appends a node, leads `from` to it unless that is NULL, and returns its first exit; the others follow.
 */
Exit cfg_add_action(Arena *arena, Cfg *flow, Exit from, const NetStmt *action);
Exit cfg_add_test(Arena *arena, Cfg *flow, Exit from, const NetTerm *condition);
Exit cfg_add_switch(Arena *arena, Cfg *flow, Exit from, const NetTerm *condition, uint32_t lowest,
                    uint32_t count);

/* What the start reaches, with each branch's nodes together and in the order of the branches. */
Cfg *cfg_sorted(Arena *arena, Arena *scratch, const Cfg *flow);

/* For each node, from how many different nodes an edge leads to it. */
uint32_t *cfg_source_counts(Arena *arena, const Cfg *flow);

/* The branch that a test or switch takes on this condition; NO_INDEX if that is open. */
uint32_t decided_branch(const CfgNode *node, const NetTerm *condition);

/* Replaces the contents of `accesses`. */
void cfg_node_accesses(const CfgNode *node, Accesses *accesses);

#endif
