#include "analysis/scchart/graph/ordered.h"

OrderedFlow *order_flow(Flow flow)
{
    OrderedFlow *ordered = arena_new(flow.arena, OrderedFlow);
    ordered->flow = flow;
    ordered->concurrency = concurrency_find(&ordered->flow, flow.strands, flow_members(&ordered->flow, NULL));
    Ordering all = ordering_of_data(&ordered->concurrency);
    ordered->thread_done = ordering_add_sequences(&all);
    ordered->data = all;
    ordered->data.edges.capacity = all.edges.count; /* whoever adds to it gets a copy */
    ordering_add_control(&all, NULL, true);
    ordered->cycles = ordering_cycles(&all);
    return ordered;
}
