#include "analysis/netlist/sequential/flow.h"

#include "analysis/netlist/postorder.h"

Flow *flow_new(Arena *arena)
{
    Flow *flow = arena_new(arena, Flow);
    flow->start = FLOW_END;
    return flow;
}

static Exit add_node(Arena *arena, Flow *flow, Exit from, FlowNode node, uint32_t exit_count)
{
    if (from)
        *from = flow->nodes.count;
    node.next = (Indices){indices_none(arena, exit_count), exit_count, exit_count};
    vec_push(arena, &flow->nodes, node);
    return node.next.items;
}

Exit flow_add_action(Arena *arena, Flow *flow, Exit from, const NetStmt *action)
{
    return add_node(arena, flow, from, (FlowNode){.kind = NET_ACTION, .action = action}, 1);
}

Exit flow_add_test(Arena *arena, Flow *flow, Exit from, const NetTerm *condition)
{
    return add_node(arena, flow, from, (FlowNode){.kind = NET_TEST, .condition = condition}, 2);
}

Exit flow_add_switch(Arena *arena, Flow *flow, Exit from, const NetTerm *condition, uint32_t lowest,
                     uint32_t count)
{
    return add_node(arena, flow, from,
                    (FlowNode){.kind = NET_SWITCH, .lowest = lowest, .condition = condition}, count);
}

Flow *flow_sorted(Arena *arena, Arena *scratch, const Flow *flow)
{
    Flow *sorted = flow_new(arena);
    if (flow->start == FLOW_END)
        return sorted;
    Edges edges = {0};
    for (uint32_t node = 0; node < flow->nodes.count; node++) {
        Indices next = flow->nodes.items[node].next;
        for (uint32_t branch = next.count; branch-- > 0;)
            if (next.items[branch] != FLOW_END)
                vec_push(scratch, &edges, (Edge){node, next.items[branch]});
    }
    Digraph graph = digraph_build(scratch, flow->nodes.count, edges);
    Indices finished = digraph_postorder(scratch, &graph, flow->start);
    uint32_t *position = arena_array(scratch, uint32_t, flow->nodes.count);
    for (uint32_t at = 0; at < finished.count; at++)
        position[finished.items[at]] = finished.count - 1 - at;

    sorted->start = 0;
    vec_reserve(arena, &sorted->nodes, finished.count);
    while (finished.count) {
        FlowNode node = flow->nodes.items[vec_pop(&finished)];
        Exit exit = add_node(arena, sorted, NULL, node, node.next.count);
        vec_each (next, node.next)
            *exit++ = next == FLOW_END ? FLOW_END : position[next];
    }
    return sorted;
}

uint32_t *flow_source_counts(Arena *arena, const Flow *flow)
{
    uint32_t *counts = arena_array(arena, uint32_t, flow->nodes.count);
    uint32_t *last_source = indices_none(arena, flow->nodes.count);
    for (uint32_t node = 0; node < flow->nodes.count; node++)
        vec_each (next, flow->nodes.items[node].next)
            if (next != FLOW_END && last_source[next] != node) {
                last_source[next] = node;
                counts[next]++;
            }
    return counts;
}

void flow_node_accesses(const FlowNode *node, Accesses *accesses)
{
    accesses_clear(accesses);
    if (node->kind == NET_ACTION)
        accesses_add_statement(accesses, node->action);
    else
        accesses_add_term(accesses, node->condition);
}
