/* Graphviz's `dot` as a child process, with a memory of its answers. One thread uses it at a time. */
#ifndef TICKWISE_SERVER_DIAGRAM_GRAPHVIZ_H
#define TICKWISE_SERVER_DIAGRAM_GRAPHVIZ_H

#include "analysis/base/names.h"
#include "server/io/dialogue.h"

enum { DEFAULT_DOT_SECONDS = 5, MOST_DOT_SECONDS = 3600 };

/* A zeroed one is empty. */
typedef struct {
    Arena arena;
    Names graphs;
    Map layouts; /* by graph */
    Map overdue; /* by graph: how many ms were not enough for it */
} LayoutCache;

/* For one drawing, which starts at most one process, and only when the cache lacks a layout. */
typedef struct {
    Arena *arena;
    LayoutCache *cache;
    Strings command; /* `dot` if empty */
    double seconds;

    uint64_t deadline;   /* in ms; 0 until it has been started */
    Dialogue *dialogue;  /* NULL once it has failed */
    const char *problem; /* why some graph has no layout */
} Graphviz;

/* As DiagramHost.lay_out. Stops early if the arena is cancelled. */
void graphviz_lay_out(Graphviz *graphviz, Strings graphs, const char **layouts);

/* Ends the process. */
void graphviz_finish(Graphviz *graphviz);

#endif
