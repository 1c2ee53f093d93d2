#include "analysis/scchart/causality/scheduler.h"

#include "analysis/scchart/graph/numbering.h"
#include "analysis/scchart/graph/synchronizers.h"

static bool has_dead_access(const Flow *flow, const bool *live)
{
    for (NodeId id = 0; id < flow->nodes.count; id++)
        if (!live[id] && flow_node(flow, id)->access_count)
            return true;
    return false;
}

/* Then each join waits for the exits of its threads and for nothing else, as in the graph that is known. */
static bool has_only_plain_joins(const Flow *flow, const bool *live)
{
    vec_each (strand, flow->strands)
        if (strand.paths & PATHS_INSTANT && strand.parent != NO_INDEX &&
            live[flow_strand(flow, strand.parent)->end])
            return false;
    return true;
}

static KielerSchedule *schedule_with(const OrderedFlow *ordered, const bool *critical)
{
    KielerSchedule *schedule = arena_new(ordered->flow.arena, KielerSchedule);
    const Flow *flow = &schedule->cured.flow;
    schedule->cured =
        ordered->cycles.has_cycle ? cure_forks(&ordered->flow, critical) : (Cured){.flow = ordered->flow};
    schedule->numbered = number_nodes(flow);
    const bool *live = schedule->live = live_in_one_pass(flow, schedule->numbered);
    bool is_unchanged = !schedule->cured.forks.count && !has_dead_access(flow, live) &&
                        ordered->data.node_count == ordered->data.data_hubs_end;
    schedule->concurrency = is_unchanged ? ordered->concurrency : cured_concurrency(&schedule->cured, live);
    schedule->conflicts = find_conflicts(&schedule->concurrency);
    if (!ordered->cycles.has_cycle && has_only_plain_joins(flow, live))
        return schedule;
    Ordering ordering = is_unchanged ? ordered->data : ordering_of_data(&schedule->concurrency);
    vec_reserve(flow->arena, &ordering.edges, (size_t)ordering.edges.count + flow->nodes.count);
    ordering_add_control(&ordering, live, false);
    add_synchronizers(&ordering, live);
    schedule->cycles = ordering_cycles(&ordering);
    return schedule;
}

KielerSchedule *schedule_like_kieler(const OrderedFlow *ordered)
{
    return schedule_with(ordered, ordered->cycles.on_cycle);
}

bool depends_on_luck(const OrderedFlow *ordered, const KielerSchedule *schedule)
{
    const Flow *flow = &ordered->flow;
    if (!schedule->cured.lucky_forks.count)
        return false;
    bool *critical = arena_copy(flow->arena, ordered->cycles.on_cycle, flow->nodes.count * sizeof(bool));
    vec_each (fork, schedule->cured.lucky_forks)
        critical[flow_strand(flow, fork)->end] = false;
    return schedule_with(ordered, critical)->cycles.has_cycle;
}
