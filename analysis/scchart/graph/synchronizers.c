#include "analysis/scchart/graph/synchronizers.h"

#include "analysis/scchart/graph/paths.h"

bool has_only_instant_threads(const Flow *flow, const Strand *fork)
{
    return !fork_has_thread(flow, fork, PATHS_DELAYED) && !fork_has_thread(flow, fork, PATHS_EITHER);
}

bool join_awaits(const Flow *flow, const Strand *fork, StrandId thread, bool all_are_instant)
{
    if (fork->is_sequence)
        return true;
    return all_are_instant ? thread == fork->threads.items[0]
                           : flow_strand(flow, thread)->paths != PATHS_INSTANT;
}

void add_synchronizers(Ordering *ordering, const bool *live)
{
    const Flow *flow = ordering->flow;
    /* By strand: a hub that follows all pauses in it, if some join around it waits for those; else 0. */
    uint32_t *paused = arena_array(flow->arena, uint32_t, flow->strands.count);
    for (StrandId id = 1; id < flow->strands.count; id++) {
        const Strand *fork = flow_strand(flow, id);
        if (!fork->threads.count)
            continue;
        bool all_are_instant = has_only_instant_threads(flow, fork);
        bool awaits_pauses =
            live[fork->end] && !fork->is_sequence && fork_has_thread(flow, fork, PATHS_EITHER);
        vec_each (thread, fork->threads) {
            bool is_awaited = live[fork->end] && join_awaits(flow, fork, thread, all_are_instant);
            if (is_awaited && live[flow_strand(flow, thread)->end])
                ordering_add(ordering, flow_strand(flow, thread)->end, fork->end);
            paused[thread] = paused[fork->parent];
            if (!is_awaited || !awaits_pauses)
                continue;
            paused[thread] = ordering_add_hub(ordering);
            ordering_add(ordering, paused[thread], fork->end);
            ordering_add(ordering, paused[thread], paused[fork->parent] ? paused[fork->parent] : NO_INDEX);
        }
    }
    for (NodeId id = 0; id < flow->nodes.count; id++) {
        const FlowNode *node = flow_node(flow, id);
        if (node->kind == FLOW_PAUSE && live[id] && paused[node->strand])
            ordering_add(ordering, id, paused[node->strand]);
    }
}
