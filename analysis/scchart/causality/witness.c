#include "analysis/scchart/causality/witness.h"

enum {
    DATA_EDGE_COST = 8,
    UNREAL_NODE_COST = 1000,
    /* The search is exact for components of ordinary size, and linear for huge ones. */
    STEPS_PER_NODE = 8,
    SPARE_STEPS = 20000
};

typedef struct {
    uint64_t cost;
    uint32_t node;
} Reached;

typedef struct {
    Arena *arena;
    const Ordering *ordering;
    WitnessRules rules;
    Cycles cycles; /* among the nodes that no witness has used yet */
    uint32_t *searched_in, *came_from;
    uint32_t search;
    Vec(Reached) heap;
    uint64_t steps;
} Search;

static void heap_push(Search *search, Reached reached)
{
    vec_push(search->arena, &search->heap, reached);
    Reached *heap = search->heap.items;
    uint32_t at = search->heap.count - 1;
    for (; at && heap[(at - 1) / 2].cost > reached.cost; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = reached;
}

static Reached heap_pop(Search *search)
{
    Reached *heap = search->heap.items;
    Reached top = heap[0];
    Reached last = vec_pop(&search->heap);
    uint32_t at = 0;
    for (uint32_t child = 1; child < search->heap.count; at = child, child = 2 * at + 1) {
        child += child + 1 < search->heap.count && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= last.cost)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return top;
}

/* What it costs to leave a node. Those that the user wrote are the cheapest. */
static uint64_t cost_of(const Search *search, uint32_t id)
{
    if (is_hub(search->ordering, id))
        return 0;
    const FlowNode *node = flow_node(search->ordering->flow, id);
    if (search->rules.is_real && !search->rules.is_real[node->original])
        return UNREAL_NODE_COST;
    return flow_origin(node).rule ? 2 : 1;
}

static Witness trace_back(const Search *search, uint32_t start, uint32_t last)
{
    uint32_t length = 1;
    for (uint32_t at = last; at != start; at = search->came_from[at])
        length++;
    Witness witness = {arena_array(search->arena, uint32_t, length), length, length};
    for (uint32_t at = last; length--; at = search->came_from[at])
        witness.items[length] = at;
    return witness;
}

/* Dijkstra's search. Costs sit on nodes and on the edges into hubs, so a first arrival is nearly the best. */
static void improve(Search *search, uint32_t start, Witness *best, uint64_t *best_cost)
{
    const uint32_t *component = search->cycles.components.of_node;
    search->searched_in[start] = ++search->search;
    search->heap.count = 0;
    heap_push(search, (Reached){cost_of(search, start), start});
    while (search->heap.count && search->heap.items[0].cost < *best_cost) {
        Reached at = heap_pop(search);
        vec_each (next, digraph_successors(&search->cycles.graph, at.node)) {
            search->steps++;
            if (next == start) {
                *best = trace_back(search, start, at.node);
                *best_cost = at.cost;
                return;
            }
            if (component[next] != component[start] || search->searched_in[next] == search->search)
                continue;
            search->searched_in[next] = search->search;
            search->came_from[next] = at.node;
            bool starts_data_edge = is_data_hub(search->ordering, next) && !is_hub(search->ordering, at.node);
            heap_push(
                search,
                (Reached){at.cost + cost_of(search, next) + (starts_data_edge ? DATA_EDGE_COST : 0), next});
        }
    }
}

static Witness shortest_in(Search *search, Indices component)
{
    Witness best = {0};
    uint64_t best_cost = UINT64_MAX;
    uint64_t limit = search->steps + (uint64_t)component.count * STEPS_PER_NODE + SPARE_STEPS;
    vec_each (start, component) {
        if (search->rules.needs_data ? !is_data_hub(search->ordering, start)
                                     : is_hub(search->ordering, start))
            continue;
        improve(search, start, &best, &best_cost);
        if (search->steps > limit)
            break;
    }
    return best;
}

/* Returns whether it found any. */
static bool search_components(Search *search, Witnesses *witnesses, bool *is_used)
{
    Edges members = {0};
    for (uint32_t id = 0; id < search->cycles.graph.node_count; id++)
        if (search->cycles.on_cycle[id])
            vec_push(search->arena, &members, (Edge){search->cycles.components.of_node[id], id});
    Digraph components = digraph_build(search->arena, search->cycles.components.count, members);
    uint32_t before = witnesses->count;
    for (uint32_t i = 0; i < components.node_count; i++) {
        Witness witness = shortest_in(search, digraph_successors(&components, i));
        if (witness.count)
            vec_push(search->arena, witnesses, witness);
        vec_each (id, witness)
            if (!is_hub(search->ordering, id))
                is_used[flow_node(search->ordering->flow, id)->original] = true;
    }
    return witnesses->count > before;
}

static bool is_spent(const Search *search, const bool *is_used, uint32_t id)
{
    return !search->cycles.on_cycle[id] ||
           (!is_hub(search->ordering, id) && is_used[flow_node(search->ordering->flow, id)->original]);
}

Witnesses find_witnesses(const Cycles *cycles, WitnessRules rules)
{
    Arena *arena = cycles->ordering.flow->arena;
    uint32_t count = cycles->graph.node_count;
    Search search = {.arena = arena,
                     .ordering = &cycles->ordering,
                     .rules = rules,
                     .cycles = *cycles,
                     .searched_in = arena_array(arena, uint32_t, count),
                     .came_from = arena_array(arena, uint32_t, count)};
    uint32_t originals = 0;
    vec_each (node, cycles->ordering.flow->nodes)
        originals = node.original >= originals ? node.original + 1 : originals;
    bool *is_used = arena_array(arena, bool, originals);
    Witnesses witnesses = {0};
    uint64_t limit = (uint64_t)count * STEPS_PER_NODE + (uint64_t)SPARE_STEPS * 10;
    while (search.cycles.has_cycle && search_components(&search, &witnesses, is_used) &&
           search.steps < limit) {
        Ordering rest = cycles->ordering;
        rest.edges = (Edges){0};
        vec_each (edge, search.cycles.ordering.edges)
            if (!is_spent(&search, is_used, edge.from) && !is_spent(&search, is_used, edge.to))
                ordering_add(&rest, edge.from, edge.to);
        search.cycles = ordering_cycles(&rest);
        search.steps += count;
    }
    return witnesses;
}
