#include "analysis/scchart/graph/conflicts.h"

#include "analysis/scchart/graph/accesses.h"
#include "analysis/scchart/graph/protocol.h"

enum { MOST_ACCESSES_SHOWN = 12 };

/* Enough to stand for any number of accesses: one, and one that disagrees with it. */
typedef struct {
    const Placed *items[2];
} Samples;

typedef struct {
    Samples of_all, of_whole;
} Summary;

typedef struct {
    const Concurrency *concurrency;
    Agree *agree;
    bool has_one_element;
    Conflicts conflicts;
} Search;

static bool disagree(const Search *search, const Placed *a, const Placed *b)
{
    return a && b && !search->agree(search->concurrency->flow, *a, *b);
}

static void add_samples(const Search *search, Samples *samples, Samples more)
{
    for (int i = 0; i < 2 && more.items[i] && !samples->items[1]; i++)
        if (!samples->items[0])
            samples->items[0] = more.items[i];
        else if (disagree(search, samples->items[0], more.items[i]))
            samples->items[1] = more.items[i];
}

static bool find_pair(const Search *search, Samples left, Samples right, Samples *pair)
{
    for (int i = 0; i < 4; i++)
        if (disagree(search, left.items[i / 2], right.items[i % 2])) {
            *pair = (Samples){{left.items[i / 2], right.items[i % 2]}};
            return true;
        }
    return false;
}

static bool clashes(const Search *search, const Placed *a, const Placed *b)
{
    return accesses_meet(a->access, b->access) && are_concurrent(search->concurrency, a->thread, b->thread) &&
           disagree(search, a, b);
}

static void add_conflict(Search *search, Run run, Samples pair)
{
    Arena *arena = search->concurrency->flow->arena;
    Conflict conflict = {0};
    vec_push(arena, &conflict, *pair.items[0]);
    vec_push(arena, &conflict, *pair.items[1]);
    for (const Placed *at = run.items; at < run.items + run.count && conflict.count < MOST_ACCESSES_SHOWN;
         at++)
        if (at != pair.items[0] && at != pair.items[1] &&
            (clashes(search, at, pair.items[0]) || clashes(search, at, pair.items[1])))
            vec_push(arena, &conflict, *at);
    vec_push(arena, &search->conflicts, conflict);
}

static Summary search_run(Search *search, Run run)
{
    Summary summary = {0};
    if (run.count == 1) {
        summary.of_all.items[0] = run.items;
        summary.of_whole.items[0] = search->has_one_element || !run.items->access->element ? run.items : NULL;
        return summary;
    }
    Split split = split_run(search->concurrency, run);
    Samples pair = {0};
    for (Run part; (part = split_next(search->concurrency, &split)).count;) {
        Summary inner = search_run(search, part);
        if (split.is_parallel && !pair.items[0] && !find_pair(search, summary.of_whole, inner.of_all, &pair))
            find_pair(search, summary.of_all, inner.of_whole, &pair);
        add_samples(search, &summary.of_all, inner.of_all);
        add_samples(search, &summary.of_whole, inner.of_whole);
    }
    if (pair.items[0])
        add_conflict(search, run, pair);
    return summary;
}

Conflicts find_disagreements(const Concurrency *concurrency, Agree *agree)
{
    Arena *arena = concurrency->flow->arena;
    Search search = {.concurrency = concurrency, .agree = agree};
    Run alike = {0};
    vec_each (family, concurrency->families)
        for (AccessMode mode = ACCESS_WRITE; mode < ACCESS_READ; mode++) {
            alike.count = 0;
            vec_each (placed, family)
                if (placed.access->mode == mode)
                    vec_push(arena, &alike, placed);
            if (alike.count < 2 || alike.items[0].thread == vec_last(alike).thread)
                continue;
            search.has_one_element = false;
            search_run(&search, alike);
            search.has_one_element = true;
            Runs elements = runs_by_element(arena, alike);
            vec_each (element, elements)
                search_run(&search, element);
        }
    return search.conflicts;
}

static bool are_free(const Flow *flow, Placed a, Placed b)
{
    return relate(flow, a, b) == RELATION_FREE;
}

Conflicts find_conflicts(const Concurrency *concurrency)
{
    Arena *arena = concurrency->flow->arena;
    Conflicts conflicts = find_disagreements(concurrency, are_free);
    Pairings pairings = scheduled_pairings(concurrency);
    uint32_t latest_family = 0;
    vec_each (pairing, pairings)
        if (pairing.relation == RELATION_CONFLICT && pairing.a.access->family != latest_family) {
            latest_family = pairing.a.access->family;
            Placed pair[] = {pairing.a, pairing.b};
            vec_push(arena, &conflicts, (Conflict){arena_copy(arena, pair, sizeof pair), 2, 2});
        }
    return conflicts;
}
