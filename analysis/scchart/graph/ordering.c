#include "analysis/scchart/graph/ordering.h"

#include "analysis/scchart/graph/protocol.h"

uint32_t ordering_add_hub(Ordering *ordering)
{
    return ordering->node_count++;
}

void ordering_add(Ordering *ordering, uint32_t before, uint32_t after)
{
    if (before != NO_INDEX && after != NO_INDEX)
        vec_push(ordering->flow->arena, &ordering->edges, (Edge){before, after});
}

/* ---- Data order ---- */

/* Sets of accesses, with a bit for each mode, for whole variables and again for elements. */
enum {
    WRITES = 1 << ACCESS_WRITE,
    UPDATES = 1 << ACCESS_UPDATE,
    READS = 1 << ACCESS_READ,
    ELEMENT_SHIFT = 3
};

static unsigned class_of(Placed placed)
{
    return 1U << (placed.access->mode + (placed.access->element ? ELEMENT_SHIFT : 0));
}

typedef struct {
    uint32_t up;   /* follows all sources in a subtree; NO_INDEX if there are none */
    uint32_t down; /* precedes all its sinks */
} Ends;

typedef struct {
    Ordering *ordering;
    const Concurrency *concurrency;
    unsigned sources, sinks;
    Vec(Ends) parts; /* a stack */
} Linker;

static uint32_t gather(Ordering *ordering, uint32_t a, uint32_t b)
{
    if (a == NO_INDEX || b == NO_INDEX)
        return a == NO_INDEX ? b : a;
    uint32_t hub = ordering_add_hub(ordering);
    ordering_add(ordering, a, hub);
    ordering_add(ordering, b, hub);
    return hub;
}

static void add_data_edge(Ordering *ordering, uint32_t before, uint32_t after)
{
    if (before == NO_INDEX || after == NO_INDEX)
        return;
    if (!is_hub(ordering, before) && !is_hub(ordering, after)) {
        uint32_t hub = ordering_add_hub(ordering);
        ordering_add(ordering, before, hub);
        before = hub;
    }
    ordering_add(ordering, before, after);
}

/* Each part's sources precede the sinks of all other parts, through one chain from the left and one from the
 * right. */
static void link_across(Ordering *ordering, const Ends *parts, uint32_t count)
{
    uint32_t left = NO_INDEX;
    uint32_t right = NO_INDEX;
    for (uint32_t i = 1; i < count; i++) {
        left = gather(ordering, left, parts[i - 1].up);
        add_data_edge(ordering, left, parts[i].down);
        right = gather(ordering, right, parts[count - i].up);
        add_data_edge(ordering, right, parts[count - i - 1].down);
    }
}

static void merge_end(Ordering *ordering, uint32_t *all, uint32_t first_hub, uint32_t end, bool is_up)
{
    if (end == NO_INDEX || *all == NO_INDEX) {
        *all = end == NO_INDEX ? *all : end;
        return;
    }
    if (*all < first_hub) {
        uint32_t only = *all;
        *all = ordering_add_hub(ordering);
        ordering_add(ordering, is_up ? only : *all, is_up ? *all : only);
    }
    ordering_add(ordering, is_up ? end : *all, is_up ? *all : end);
}

/* The ends are made only if some fork further out will use them. */
static Ends link(Linker *linker, Run run, bool needs_ends)
{
    Ordering *ordering = linker->ordering;
    if (run.count == 1) {
        unsigned class = class_of(run.items[0]);
        return (Ends){class & linker->sources ? run.items[0].node : NO_INDEX,
                      class & linker->sinks ? run.items[0].node : NO_INDEX};
    }
    Split split = split_run(linker->concurrency, run);
    uint32_t floor = linker->parts.count;
    for (Run part; (part = split_next(linker->concurrency, &split)).count;) {
        Ends ends = link(linker, part, needs_ends || split.is_parallel);
        if (ends.up != NO_INDEX || ends.down != NO_INDEX)
            vec_push(ordering->flow->arena, &linker->parts, ends);
    }
    if (split.is_parallel && linker->parts.count > floor)
        link_across(ordering, linker->parts.items + floor, linker->parts.count - floor);
    Ends all = {NO_INDEX, NO_INDEX};
    uint32_t first_hub = ordering->node_count;
    for (uint32_t i = floor; needs_ends && i < linker->parts.count; i++) {
        merge_end(ordering, &all.up, first_hub, linker->parts.items[i].up, true);
        merge_end(ordering, &all.down, first_hub, linker->parts.items[i].down, false);
    }
    linker->parts.count = floor;
    return all;
}

/* Orders the accesses of the one kind, whole or element, before those of the kinds in `sink_kinds`. */
static void link_modes(Linker *linker, Run run, unsigned source_kind, unsigned sink_kinds)
{
    unsigned present = 0;
    vec_each (placed, run)
        present |= class_of(placed);
    static const unsigned LATER[] = {[ACCESS_WRITE] = UPDATES | READS, [ACCESS_UPDATE] = READS};
    for (AccessMode mode = ACCESS_WRITE; mode < ACCESS_READ; mode++) {
        linker->sources = (1U << mode) * source_kind;
        linker->sinks = LATER[mode] * sink_kinds;
        if (present & linker->sources && present & linker->sinks)
            link(linker, run, false);
    }
}

Ordering ordering_of_data(const Concurrency *concurrency)
{
    enum { WHOLE = 1, ELEMENT = 1 << ELEMENT_SHIFT };
    const Flow *flow = concurrency->flow;
    Ordering ordering = {.flow = flow, .node_count = flow->nodes.count};
    vec_reserve(flow->arena, &ordering.edges, flow->nodes.count);
    Linker linker = {.ordering = &ordering, .concurrency = concurrency};
    vec_each (family, concurrency->families) {
        link_modes(&linker, family, WHOLE, WHOLE | ELEMENT);
        link_modes(&linker, family, ELEMENT, WHOLE);
        Runs elements = runs_by_element(flow->arena, family);
        vec_each (element, elements)
            link_modes(&linker, element, ELEMENT, ELEMENT);
    }
    Pairings pairings = scheduled_pairings(concurrency);
    vec_each (pairing, pairings) {
        if (pairing.relation == RELATION_BEFORE)
            add_data_edge(&ordering, pairing.a.node, pairing.b.node);
        if (pairing.relation == RELATION_AFTER)
            add_data_edge(&ordering, pairing.b.node, pairing.a.node);
    }
    ordering.data_hubs_end = ordering.node_count;
    return ordering;
}

/* ---- Control order ---- */

void ordering_add_control(Ordering *ordering, const bool *filter, bool with_exits)
{
    const Flow *flow = ordering->flow;
    for (NodeId id = 0; id < flow->nodes.count; id++) {
        const FlowNode *node = flow_node(flow, id);
        if ((filter && !filter[id]) || (node->kind == FLOW_EXIT && !with_exits))
            continue;
        for (uint32_t i = 0; i < flow_degree(flow, node); i++) {
            NodeId next = flow_successor(flow, node, i);
            if (next != NO_INDEX && (!filter || filter[next]))
                ordering_add(ordering, id, next);
        }
    }
}

const uint32_t *ordering_add_sequences(Ordering *ordering)
{
    const Flow *flow = ordering->flow;
    uint32_t *done = arena_array(flow->arena, uint32_t, flow->strands.count);
    uint32_t *allowed = arena_array(flow->arena, uint32_t, flow->strands.count);
    bool has_any = false;
    for (StrandId id = 0; id < flow->strands.count; id++) {
        const Strand *fork = flow_strand(flow, id);
        if (!fork->is_sequence)
            continue;
        has_any = true;
        uint32_t previous = NO_INDEX;
        vec_each (thread, fork->threads) {
            allowed[thread] = previous;
            done[thread] = ordering_add_hub(ordering);
            ordering_add(ordering, previous, done[thread]);
            previous = done[thread];
        }
        ordering_add(ordering, previous, fork->end);
    }
    for (NodeId id = 0; has_any && id < flow->nodes.count; id++) {
        const FlowNode *node = flow_node(flow, id);
        for (StrandId thread = node->strand; thread && !is_waypoint(node);
             thread = flow_strand(flow, thread)->parent)
            if (done[thread]) {
                ordering_add(ordering, allowed[thread], id);
                ordering_add(ordering, id, done[thread]);
            }
    }
    return done;
}

Cycles ordering_cycles(const Ordering *ordering)
{
    Arena *arena = ordering->flow->arena;
    Cycles cycles = {.ordering = *ordering,
                     .graph = digraph_build(arena, ordering->node_count, ordering->edges)};
    cycles.components = digraph_components(arena, &cycles.graph);
    bool *on_cycle = arena_array(arena, bool, ordering->node_count);
    vec_each (edge, ordering->edges)
        if (cycles.components.of_node[edge.from] == cycles.components.of_node[edge.to])
            cycles.has_cycle = on_cycle[edge.from] = true;
    cycles.on_cycle = on_cycle;
    return cycles;
}
