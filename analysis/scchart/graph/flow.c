#include "analysis/scchart/graph/flow.h"

NodeId flow_add_node(Flow *flow, FlowKind kind, StrandId strand)
{
    NodeId id = flow->nodes.count;
    vec_push(flow->arena, &flow->nodes,
             (FlowNode){.kind = kind,
                        .strand = strand,
                        .next = {NO_INDEX, NO_INDEX},
                        .via = {NO_INDEX, NO_INDEX},
                        .original = id});
    return id;
}

StrandId flow_add_strand(Flow *flow, StrandId parent, bool is_fork, const Scope *scope)
{
    StrandId id = flow->strands.count;
    vec_push(flow->arena, &flow->strands,
             (Strand){.parent = parent,
                      .is_fork = is_fork,
                      .begin = NO_INDEX,
                      .end = NO_INDEX,
                      .original = id,
                      .scope = scope});
    return id;
}

Origin flow_origin(const FlowNode *node)
{
    if (node->kind == FLOW_ACTION)
        return node->stmt->origin;
    if (node->action)
        return node->action->origin;
    if (node->kind == FLOW_TEST)
        return (Origin){node->condition->span, NULL};
    const Scope *scope = &node->state->scope;
    return (Origin){scope->word.name ? scope->word.span : scope->origin.span, scope->origin.rule};
}
