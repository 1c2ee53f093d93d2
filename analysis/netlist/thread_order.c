/* A depth-first search for what each thread needs. Every thread has two vertices: its body, which needs its
 * children and whatever its nodes wait for, and a request for it, which first requests its parent, so that a
 * family stays together. A node that control never reaches only joins order edges, and is a vertex itself. */
#include "analysis/netlist/thread_order.h"

#include "analysis/netlist/postorder.h"

static Digraph needs(Arena *arena, const Netlist *netlist)
{
    uint32_t threads = netlist->threads.count;
    bool *is_reached = arena_array(arena, bool, netlist->nodes.count);
    is_reached[netlist->start] = true;
    vec_each (node, netlist->nodes)
        vec_each (next, node.next)
            if (next != NO_INDEX)
                is_reached[next] = true;

    Edges edges = {0};
    vec_each (order, netlist->order) {
        uint32_t waiting = netlist->nodes.items[order.after].thread;
        uint32_t awaited = threads + netlist->nodes.items[order.before].thread;
        vec_push(arena, &edges,
                 (Edge){is_reached[order.after] ? waiting : 2 * threads + order.after,
                        is_reached[order.before] ? awaited : 2 * threads + order.before});
    }
    for (uint32_t thread = 0; thread < threads; thread++) {
        if (thread > 0) {
            uint32_t parent = netlist->threads.items[thread].parent;
            vec_push(arena, &edges, (Edge){parent, thread});
            vec_push(arena, &edges, (Edge){threads + thread, threads + parent});
        }
        vec_push(arena, &edges, (Edge){threads + thread, thread});
    }
    return digraph_build(arena, 2 * threads + netlist->nodes.count, edges);
}

ThreadOrder thread_order(Arena *arena, const Netlist *netlist)
{
    uint32_t count = netlist->threads.count;
    const NetThread *threads = netlist->threads.items;
    ThreadOrder order = {arena_array(arena, uint32_t, count), arena_array(arena, uint32_t, count)};
    for (uint32_t thread = count; thread-- > 0;) {
        order.size[thread]++;
        if (thread > 0)
            order.size[threads[thread].parent] += order.size[thread];
    }

    Digraph graph = needs(arena, netlist);
    uint32_t *ranks_given = arena_array(arena, uint32_t, count);
    Indices finished = digraph_postorder(arena, &graph, 0);
    vec_each (thread, finished)
        if (thread > 0 && thread < count) {
            order.rank[thread] = 1 + ranks_given[threads[thread].parent];
            ranks_given[threads[thread].parent] += order.size[thread];
        }
    for (uint32_t thread = 1; thread < count; thread++)
        order.rank[thread] += order.rank[threads[thread].parent];
    return order;
}
