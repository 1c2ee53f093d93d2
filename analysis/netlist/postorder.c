#include "analysis/netlist/postorder.h"

Indices digraph_postorder(Arena *arena, const Digraph *graph, uint32_t root)
{
    uint32_t *next_edge = indices_none(arena, graph->node_count);
    Indices finished = {0};
    Indices path = {0};
    next_edge[root] = graph->first_edge[root];
    vec_push(arena, &path, root);
    while (path.count) {
        uint32_t node = vec_last(path);
        if (next_edge[node] == graph->first_edge[node + 1]) {
            vec_push(arena, &finished, vec_pop(&path));
            continue;
        }
        uint32_t next = graph->target[next_edge[node]++];
        if (next_edge[next] == NO_INDEX) {
            next_edge[next] = graph->first_edge[next];
            vec_push(arena, &path, next);
        }
    }
    return finished;
}
