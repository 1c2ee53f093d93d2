/* One tick as a flow chart: one node is active at a time, and there are no cycles. */
#ifndef TICKWISE_NETLIST_SEQUENTIAL_FLOW_H
#define TICKWISE_NETLIST_SEQUENTIAL_FLOW_H

#include "analysis/netlist/accesses.h"

#define FLOW_END NO_INDEX

/* As a NetNode, but an action has exactly one successor, and there is no NET_PASS. */
typedef struct {
    NetNodeKind kind;
    uint32_t lowest; /* of a switch: the value of next[0]. Values without an entry cannot occur. */
    union {
        const NetStmt *action;
        const NetTerm *condition;
    };
    Indices next;
} FlowNode;

/* Invariant: edges point forwards, and the start reaches all nodes. flow_sorted restores it. */
typedef struct {
    Vec(FlowNode) nodes;
    uint32_t start;
} Flow;

Flow *flow_new(Arena *arena);

/* An edge that is still being built: `start`, or an entry of a `next`. Until it is set it leads to the end.
 */
typedef uint32_t *Exit;

/* Each appends a node, leads `from` to it unless that is NULL, and returns its first exit; the others follow.
 */
Exit flow_add_action(Arena *arena, Flow *flow, Exit from, const NetStmt *action);
Exit flow_add_test(Arena *arena, Flow *flow, Exit from, const NetTerm *condition);
Exit flow_add_switch(Arena *arena, Flow *flow, Exit from, const NetTerm *condition, uint32_t lowest,
                     uint32_t count);

/* What the start reaches, with each branch's nodes together and in the order of the branches. */
Flow *flow_sorted(Arena *arena, Arena *scratch, const Flow *flow);

/* For each node, from how many different nodes an edge leads to it. */
uint32_t *flow_source_counts(Arena *arena, const Flow *flow);

/* Replaces the contents of `accesses`. */
void flow_node_accesses(const FlowNode *node, Accesses *accesses);

#endif
