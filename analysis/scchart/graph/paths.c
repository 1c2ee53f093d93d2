#include "analysis/scchart/graph/paths.h"

enum { UNSEEN, WAITING, KNOWN };

typedef struct {
    const Flow *flow;
    uint8_t *progress, *paths; /* by node */
    Indices stack;
    Indices resumes; /* a queue */
} Classifier;

/* KIELER takes a node that is waiting on its stack for a way to the exit. That holds for a loop, but not for
 * a true branch that it has merely put off. */
static Paths look_ahead(Classifier *classifier, NodeId next)
{
    if (next == NO_INDEX)
        return PATHS_NONE;
    if (classifier->progress[next] == UNSEEN) {
        classifier->progress[next] = WAITING;
        vec_push(classifier->flow->arena, &classifier->stack, next);
    }
    return classifier->progress[next] == KNOWN ? (Paths)classifier->paths[next] : PATHS_INSTANT;
}

static Paths both(Paths a, Paths b)
{
    return a == PATHS_DELAYED || b == PATHS_DELAYED ? PATHS_DELAYED : a | b;
}

/* Counts only if it leaves the stack as it is. */
static Paths paths_from(Classifier *classifier, const FlowNode *node)
{
    const Flow *flow = classifier->flow;
    if (node->kind == FLOW_EXIT)
        return PATHS_INSTANT;
    if (node->kind == FLOW_PAUSE) {
        vec_push(flow->arena, &classifier->resumes, node->partner);
        return PATHS_DELAYED;
    }
    const Strand *fork = node->kind == FLOW_FORK ? flow_strand(flow, node->fork) : NULL;
    Paths after_join = fork ? look_ahead(classifier, fork->end) : PATHS_NONE;
    Paths paths = PATHS_NONE;
    for (uint32_t i = 0; i < flow_degree(flow, node); i++) {
        Paths next = look_ahead(classifier, flow_successor(flow, node, i));
        paths = fork && !fork->is_sequence ? both(paths, next) : paths | next;
    }
    return fork ? both(paths, after_join) : paths;
}

void classify_threads(Flow *flow)
{
    Classifier classifier = {.flow = flow,
                             .progress = arena_array(flow->arena, uint8_t, flow->nodes.count),
                             .paths = arena_array(flow->arena, uint8_t, flow->nodes.count)};
    vec_push(flow->arena, &classifier.resumes, flow_strand(flow, 0)->begin);
    for (uint32_t i = 0; i < classifier.resumes.count; i++) {
        look_ahead(&classifier, classifier.resumes.items[i]);
        while (classifier.stack.count) {
            uint32_t height = classifier.stack.count;
            NodeId id = vec_last(classifier.stack);
            Paths paths = paths_from(&classifier, flow_node(flow, id));
            if (classifier.stack.count > height)
                continue;
            classifier.stack.count--;
            classifier.paths[id] = paths;
            classifier.progress[id] = KNOWN;
            if (flow_node(flow, id)->kind == FLOW_ENTRY)
                flow_strand(flow, flow_node(flow, id)->strand)->paths = paths;
        }
    }
}

bool fork_has_thread(const Flow *flow, const Strand *fork, Paths paths)
{
    vec_each (thread, fork->threads)
        if (flow_strand(flow, thread)->paths == paths)
            return true;
    return false;
}
