/* A region's graph in the DOT language, and the answer in Graphviz's plain format.
 *
 * The graph has only sizes and numbers. So user text never reaches Graphviz, which also loads no fonts, and
 * regions of one shape share a layout. A node's name is its index, and a link's colour is 1 + its index. */
#include "codegen/diagram/placement.h"

#include "analysis/base/digraph.h"

#include <stdlib.h>

static const double INCH = 72;
static const double FARTHEST = 1e7;

static void write_room(Text *dot, Size room)
{
    if (room.width)
        text_printf(dot,
                    " label=<<table border=\"0\" cellpadding=\"0\" cellspacing=\"0\" fixedsize=\"true\" "
                    "width=\"%.0f\" height=\"%.0f\"><tr><td></td></tr></table>>",
                    room.width, room.height);
}

static void write_node(Text *dot, const Placement *placement, uint32_t index)
{
    Rect node = placement->nodes[index];
    text_printf(dot, "%u [width=%.4f height=%.4f]\n", index, node.width / INCH, node.height / INCH);
}

static void write_loop_room(Text *dot, const Placement *placement, uint32_t index)
{
    Size room = placement->loops[index];
    if (!room.width)
        return;
    text_printf(dot, "%u->%u [", index, index);
    write_room(dot, room);
    text_add(dot, "]\n");
    /* Graphviz does not widen a column for the label of a loop, but it does for another node. */
    if (!placement->is_downward && room.width > placement->nodes[index].width)
        text_printf(dot, "{rank=same; %u; spacer%u [width=%.4f height=0.02]}\n", index, index,
                    room.width / INCH);
}

/* For each node, its place in a breadth-first search from the first of `starts` that reaches it, from 1. */
static const uint32_t *search_order(Arena *arena, const Item *region, Indices starts)
{
    Edges edges = {0};
    vec_each (link, region->links)
        vec_push(arena, &edges, (Edge){link.arrow->from, link.arrow->to});
    Digraph graph = digraph_build(arena, region->parts.count, edges);
    uint32_t *order = arena_array(arena, uint32_t, region->parts.count);
    uint32_t *queue = arena_array(arena, uint32_t, region->parts.count);
    uint32_t found = 0;
    uint32_t next = 0;
    vec_each (start, starts) {
        for (Indices reached = {&start, 1, 1};; reached = digraph_successors(&graph, queue[next++])) {
            vec_each (node, reached)
                if (!order[node]) {
                    queue[found++] = node;
                    order[node] = found;
                }
            if (next == found)
                break;
        }
    }
    return order;
}

/* Cycles are broken from the first node on, so the initial state leads. */
static Indices initial_first(Arena *arena, const Item *region)
{
    Indices nodes = {0};
    for (int is_initial = 1; is_initial >= 0; is_initial--)
        for (uint32_t i = 0; i < region->parts.count; i++)
            if (region->parts.items[i]->box->is_initial == is_initial)
                vec_push(arena, &nodes, i);
    return nodes;
}

/* Graphviz breaks cycles depth first, which stretches a tangle over so many ranks that it takes minutes. So
 * the links of a tangle are given in breadth-first direction; reading turns them back. */
static void write_links(Text *dot, const Item *region, Indices nodes)
{
    const uint32_t *order = is_tangled(region) ? search_order(dot->arena, region, nodes) : NULL;
    for (uint32_t i = 0; i < region->links.count; i++) {
        const Link *link = &region->links.items[i];
        uint32_t from = link->arrow->from;
        uint32_t to = link->arrow->to;
        if (is_loop(link))
            continue;
        bool is_turned = order && order[from] > order[to];
        text_printf(dot, "%u->%u [color=\"#%06x\"", is_turned ? to : from, is_turned ? from : to, i + 1);
        write_room(dot, link_room(link));
        text_add(dot, "]\n");
    }
}

const char *dot_write(Arena *arena, const Placement *placement)
{
    const Item *region = placement->region;
    Text dot = {.arena = arena};
    text_printf(&dot,
                "digraph {\nrankdir=%s nodesep=0.25 ranksep=0.45\n"
                "node [shape=box fixedsize=true label=\"\"] edge [dir=none]\n",
                placement->is_downward ? "TB" : "LR");
    /* Steep links need wider gaps to stay apart. */
    if (is_tangled(region))
        text_add(&dot, "mclimit=0.3 ranksep=1.2\n");
    Indices nodes = initial_first(arena, region);
    vec_each (node, nodes)
        write_node(&dot, placement, node);
    write_links(&dot, region, nodes);
    for (uint32_t i = 0; i < region->parts.count; i++)
        write_loop_room(&dot, placement, i);
    text_add(&dot, "}\n");
    return text_string(&dot);
}

/* ---- Reading ---- */

/* Clears the cursor if there is no number, and then gives 0. */
static double read_number(const char **cursor)
{
    char *end = NULL;
    double number = *cursor ? strtod(*cursor, &end) : 0;
    *cursor = end != *cursor && fabs(number) < FARTHEST ? end : NULL;
    return *cursor ? number : 0;
}

static Point read_point(const char **cursor)
{
    double x = read_number(cursor);
    return (Point){x * INCH, -read_number(cursor) * INCH};
}

/* NAME X Y ... */
static bool read_node(Placement *placement, const char *line)
{
    double index = read_number(&line);
    Point centre = read_point(&line);
    if (!line || index < 0 || index >= placement->region->parts.count)
        return false;
    Rect *node = &placement->nodes[(uint32_t)index];
    *node = rect_around(centre, (Size){node->width, node->height});
    return true;
}

/* TAIL HEAD COUNT X Y ... [LABEL X Y] STYLE COLOUR */
static void read_edge(Arena *arena, Placement *placement, const char *line)
{
    const char *colour = strrchr(line, '#');
    const char *label_end = strrchr(line, '>');
    unsigned long index = colour ? strtoul(colour + 1, NULL, 16) - 1 : NO_INDEX;
    if (index >= placement->region->links.count)
        return;
    read_point(&line);
    Route route = {0};
    for (double count = read_number(&line); line && route.curve.count < count;)
        vec_push(arena, &route.curve, read_point(&line));
    if (!line || route.curve.count < 4 || route.curve.count % 3 != 1)
        return;
    if (label_end) {
        label_end += strcspn(label_end, " ");
        route.label = read_point(&label_end);
    }
    Rect source = placement->nodes[placement->region->links.items[index].arrow->from];
    if (rect_distance(source, 0, route.curve.items[0]) > rect_distance(source, 0, vec_last(route.curve)))
        curve_reverse(route.curve);
    placement->routes[index] = route;
}

bool dot_read(Arena *arena, Placement *placement, const char *plain)
{
    const Item *region = placement->region;
    uint32_t placed = 0;
    while (*plain) {
        size_t length = strcspn(plain, "\n");
        const char *line = arena_string(arena, plain, length);
        if (strncmp(line, "node ", 5) == 0)
            placed += read_node(placement, line + 5);
        else if (strncmp(line, "edge ", 5) == 0)
            read_edge(arena, placement, line + 5);
        plain += length + (plain[length] != '\0');
    }
    for (uint32_t i = 0; i < region->links.count; i++)
        if (!is_loop(&region->links.items[i]) && !placement->routes[i].curve.count)
            return false;
    return placed == region->parts.count;
}
