/* One way to set out the graph of a region. Graphviz places the nodes and routes the links between them;
 * loops are routed here, in room that it is asked to leave. */
#ifndef TICKWISE_DIAGRAM_PLACEMENT_H
#define TICKWISE_DIAGRAM_PLACEMENT_H

#include "codegen/diagram/scene.h"

typedef struct {
    Item *region;
    bool is_downward; /* otherwise it runs to the right */
    Rect *nodes;      /* in step with the region's parts, as are `loops` */
    Size *loops;      /* the room for a node's loops: to its right if downward, else above it */
    Route *routes;    /* in step with its links */
    Size size;        /* once finished */
} Placement;

static inline bool is_loop(const Link *link)
{
    return link->arrow->from == link->arrow->to;
}

bool is_dataflow(const Item *region);
/* Many states, with many more transitions than a tree has. */
bool is_tangled(const Item *region);

/* The region's parts must be measured. */
Placement placement_new(Arena *arena, Item *region, bool is_downward);

/* The room for the label of a link that is no loop, and for its marks; zero if it needs none. */
Size link_room(const Link *link);

/* Without Graphviz: the nodes in a column, and the links in lanes to its left. It must be downward. */
void placement_in_lanes(Arena *arena, Placement *placement);

/* Routes the loops, and moves all to the origin. */
void placement_finish(Arena *arena, Placement *placement);

/* Gives the region its contents. */
void placement_apply(const Placement *placement);

/* dot.c */
const char *dot_write(Arena *arena, const Placement *placement);
/* False unless the text places every node and routes every link. */
bool dot_read(Arena *arena, Placement *placement, const char *plain);

#endif
