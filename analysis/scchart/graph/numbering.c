#include "analysis/scchart/graph/numbering.h"

/* In reverse, so that they come off the stack in KIELER's order. */
static void stack_followers(const Flow *flow, const FlowNode *node, Indices *stack)
{
    if (node->kind == FLOW_PAUSE) {
        vec_push(flow->arena, stack, node->partner);
    } else if (node->kind == FLOW_FORK) {
        const Strand *fork = flow_strand(flow, node->fork);
        /* After a copy, the join has to wait for the original fork. */
        vec_push(flow->arena, stack, node->is_copy ? NO_INDEX : fork->end);
        for (uint32_t i = fork->threads.count; i-- > 0;) {
            vec_push(flow->arena, stack, flow_strand(flow, fork->threads.items[i])->end);
            vec_push(flow->arena, stack, flow_strand(flow, fork->threads.items[i])->begin);
        }
    } else if (node->kind != FLOW_EXIT) {
        vec_push(flow->arena, stack, node->next[1]);
        vec_push(flow->arena, stack, node->next[0]);
    }
}

typedef struct {
    Indices numbered, stack;
    bool *seen;
} Numbering;

static void number_from(const Flow *flow, Numbering *numbering, NodeId id)
{
    for (;; id = vec_pop(&numbering->stack)) {
        if (id != NO_INDEX && !numbering->seen[id] && !is_waypoint(flow_node(flow, id))) {
            numbering->seen[id] = true;
            vec_push(flow->arena, &numbering->numbered, id);
            stack_followers(flow, flow_node(flow, id), &numbering->stack);
        }
        if (!numbering->stack.count)
            return;
    }
}

Indices number_nodes(const Flow *flow)
{
    Numbering numbering = {.seen = arena_array(flow->arena, bool, flow->nodes.count)};
    vec_reserve(flow->arena, &numbering.numbered, flow->nodes.count);
    number_from(flow, &numbering, flow_strand(flow, 0)->begin);
    number_from(flow, &numbering, flow_strand(flow, 0)->end);
    vec_each (start, flow->state_starts)
        number_from(flow, &numbering, start);
    for (NodeId id = 0; id < flow->nodes.count; id++)
        number_from(flow, &numbering, id);
    return numbering.numbered;
}

static bool can_join(const Flow *flow, const Strand *fork, const bool *live)
{
    uint32_t live_exits = 0;
    vec_each (thread, fork->threads)
        live_exits += live[flow_strand(flow, thread)->end];
    return fork->is_sequence ? live_exits > 0 : live_exits == fork->threads.count;
}

const bool *live_in_one_pass(const Flow *flow, Indices numbered)
{
    bool *live = arena_array(flow->arena, bool, flow->nodes.count);
    bool *offered = arena_array(flow->arena, bool, flow->nodes.count);
    offered[numbered.items[0]] = true;
    vec_each (id, numbered) {
        const FlowNode *node = flow_node(flow, id);
        live[id] =
            node->kind == FLOW_JOIN ? can_join(flow, flow_strand(flow, node->fork), live) : offered[id];
        if (!live[id])
            continue;
        if (node->kind == FLOW_PAUSE)
            offered[node->partner] = true;
        for (uint32_t i = 0; i < flow_degree(flow, node); i++)
            if (flow_successor(flow, node, i) != NO_INDEX)
                offered[flow_successor(flow, node, i)] = true;
    }
    return live;
}

typedef struct {
    uint32_t node, next_predecessor;
} Visit;

/* KIELER emits whole blocks: an action is followed by its successor if that waits for nothing else. */
static uint32_t rank_block(const Cycles *cycles, const Digraph *predecessors, uint32_t node, uint32_t *ranks,
                           uint32_t next_rank)
{
    const Flow *flow = cycles->ordering.flow;
    for (;;) {
        ranks[node] = ++next_rank;
        if (is_hub(&cycles->ordering, node) || flow_degree(flow, flow_node(flow, node)) != 1)
            return next_rank;
        node = flow_successor(flow, flow_node(flow, node), 0);
        if (node == NO_INDEX || digraph_successors(predecessors, node).count != 1 ||
            (ranks[node] && ranks[node] != NO_INDEX))
            return next_rank;
    }
}

const uint32_t *emission_ranks(const Cycles *cycles, Indices numbered)
{
    Arena *arena = cycles->ordering.flow->arena;
    Digraph predecessors = digraph_reversed(arena, &cycles->graph);
    uint32_t *ranks = arena_array(arena, uint32_t, cycles->graph.node_count); /* NO_INDEX while it waits */
    uint32_t next_rank = 0;
    Vec(Visit) path = {0};
    vec_each (root, numbered) {
        if (ranks[root])
            continue;
        ranks[root] = NO_INDEX;
        vec_push(arena, &path, (Visit){root, 0});
        while (path.count) {
            Visit *visit = &vec_last(path);
            Indices needed = digraph_successors(&predecessors, visit->node);
            if (visit->next_predecessor < needed.count) {
                uint32_t before = needed.items[visit->next_predecessor++];
                if (!ranks[before]) {
                    ranks[before] = NO_INDEX;
                    vec_push(arena, &path, (Visit){before, 0});
                }
            } else if (ranks[vec_pop(&path).node] == NO_INDEX) {
                next_rank = rank_block(cycles, &predecessors, visit->node, ranks, next_rank);
            }
        }
    }
    return ranks;
}
