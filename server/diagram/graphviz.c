#include "server/diagram/graphviz.h"

#include <uv.h>

enum { MOST_CACHE_BYTES = 32 << 20, SMALL_GRAPH_BYTES = 8 << 10, LONGEST_COMPLAINT = 200 };

static Name cached_graph(LayoutCache *cache, const char *graph)
{
    return names_intern(&cache->arena, &cache->graphs, graph, strlen(graph));
}

static const char *program_name(const Graphviz *graphviz)
{
    return graphviz->command.count ? graphviz->command.items[0] : "dot";
}

static uint64_t allowed_ms(const Graphviz *graphviz)
{
    return 1 + (uint64_t)(graphviz->seconds * 1000);
}

static uint64_t now_ms(void)
{
    return uv_hrtime() / 1000000;
}

static void note_overdue(Graphviz *graphviz)
{
    graphviz->problem = arena_printf(graphviz->arena, "'%s' did not finish within %g s",
                                     program_name(graphviz), graphviz->seconds);
}

static void start(Graphviz *graphviz)
{
    Arena *arena = graphviz->arena;
    Strings command = {0};
    vec_push(arena, &command, program_name(graphviz));
    for (uint32_t i = 1; i < graphviz->command.count; i++)
        vec_push(arena, &command, graphviz->command.items[i]);
    vec_push(arena, &command, "-Tplain");
    graphviz->deadline = now_ms() + allowed_ms(graphviz);
    const char *why = NULL;
    graphviz->dialogue = dialogue_start(arena, command, &why);
    if (why)
        graphviz->problem =
            arena_printf(arena, "'%s' cannot be started (%s); is Graphviz installed?", command.items[0], why);
}

static void note_failure(Graphviz *graphviz, const DialogueReply *reply, Name unanswered)
{
    LayoutCache *cache = graphviz->cache;
    if (reply->end == REPLY_OVERDUE) {
        /* Otherwise every keystroke would wait for it again. A small graph was just unlucky. */
        if (strlen(unanswered) > SMALL_GRAPH_BYTES)
            map_entry(&cache->arena, &cache->overdue, (uintptr_t)unanswered, 0)->number =
                allowed_ms(graphviz);
        note_overdue(graphviz);
        return;
    }
    size_t length = strcspn(reply->complaint, "\r\n");
    graphviz->problem =
        arena_printf(graphviz->arena, "'%s' gave no layout%s%.*s", program_name(graphviz), length ? ": " : "",
                     (int)(length < LONGEST_COMPLAINT ? length : LONGEST_COMPLAINT), reply->complaint);
}

static void ask(Graphviz *graphviz, Strings graphs)
{
    if (!graphviz->deadline)
        start(graphviz);
    if (!graphviz->dialogue)
        return;
    Text input = {.arena = graphviz->arena};
    vec_each (graph, graphs)
        text_add(&input, graph);
    uint64_t now = now_ms();
    DialogueReply reply = dialogue_ask(
        graphviz->dialogue, (DialogueQuestion){text_string(&input), "\nstop", graphs.count,
                                               graphviz->deadline > now ? graphviz->deadline - now : 0});
    LayoutCache *cache = graphviz->cache;
    for (uint32_t i = 0; i < reply.answers.count && i < graphs.count; i++)
        map_put(&cache->arena, &cache->layouts, graphs.items[i],
                arena_printf(&cache->arena, "%s", reply.answers.items[i]));
    if (reply.answers.count < graphs.count) {
        note_failure(graphviz, &reply, graphs.items[reply.answers.count]);
        graphviz_finish(graphviz);
    }
}

void graphviz_lay_out(Graphviz *graphviz, Strings graphs, const char **layouts)
{
    LayoutCache *cache = graphviz->cache;
    if (cache->arena.size > MOST_CACHE_BYTES) {
        arena_reset(&cache->arena);
        *cache = (LayoutCache){.arena = cache->arena};
    }
    Strings missing = {0};
    Map listed = {0};
    vec_each (text, graphs) {
        Name graph = cached_graph(cache, text);
        if (map_get(&cache->layouts, graph) || map_get(&listed, graph))
            continue;
        map_put(graphviz->arena, &listed, graph, graph);
        if (map_find(&cache->overdue, (uintptr_t)graph, 0).number >= allowed_ms(graphviz))
            note_overdue(graphviz);
        else
            vec_push(graphviz->arena, &missing, graph);
    }
    if (missing.count)
        ask(graphviz, missing);
    for (uint32_t i = 0; i < graphs.count; i++)
        layouts[i] = map_get(&cache->layouts, cached_graph(cache, graphs.items[i]));
}

void graphviz_finish(Graphviz *graphviz)
{
    if (graphviz->dialogue)
        dialogue_end(graphviz->dialogue);
    graphviz->dialogue = NULL;
}
