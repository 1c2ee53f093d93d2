#include "analysis/hardware/states.h"

enum {
    MOST_STATES = 64 * MOST_SAMPLE_WORDS,
    MOST_MODULE_LATCHES = 256,
    MOST_CONFLICTS = 2000,
    /* In a large design a module that has too many states must fail soon. */
    LARGE_DESIGN_NODES = 3000,
    FEW_STATES = 64,
    FEW_LATCHES = 16,
    MOST_CONSTRAINT_GATES = 20000
};

/* In queries, each times the nodes of a small graph. */
static const int64_t EFFORT = 100000000;

typedef struct {
    Aig *aig;
    Arena *scratch;
    StateLists lists;
    bool is_large;
    int64_t effort_left;
    Deadline deadline;
} Lister;

static Lit latch_of(const Aig *aig, const StateList *list, uint32_t index)
{
    return aig->latches.items[list->latches.items[index]];
}

static Lit next_of(const Aig *aig, const StateList *list, uint32_t index)
{
    return aig_node(aig, latch_of(aig, list, index))->next;
}

/* No later solution leads to this state. */
static void rule_out(const Aig *aig, Sat *sat, const StateList *list, uint32_t state)
{
    Lit clause[MOST_MODULE_LATCHES];
    for (uint32_t i = 0; i < list->latches.count; i++)
        clause[i] = lit_not_if(next_of(aig, list, i), sample_bit(&list->columns[i], state));
    sat_add_clause(sat, (Lits){clause, list->latches.count, list->latches.count});
}

/* Each query finds a new state, or finishes an old one. */
static bool search(Lister *lister, Sat *sat, StateList *list)
{
    const Aig *aig = lister->aig;
    rule_out(aig, sat, list, 0);
    for (uint32_t state = 0; state < list->state_count;) {
        for (uint32_t i = 0; i < list->latches.count; i++)
            sat_assume(sat, lit_not_if(latch_of(aig, list, i), !sample_bit(&list->columns[i], state)));
        sat_limit_conflicts(sat, MOST_CONFLICTS);
        SatResult result = sat_solve(sat);
        lister->effort_left -= lister->is_large ? LARGE_DESIGN_NODES : aig->nodes.count;
        if (result == SAT_UNSATISFIABLE) {
            state++;
            continue;
        }
        if (result == SAT_UNKNOWN || list->state_count == (lister->is_large ? FEW_STATES : MOST_STATES) ||
            lister->effort_left < 0)
            return false;
        uint32_t found = list->state_count++;
        for (uint32_t i = 0; i < list->latches.count; i++)
            list->columns[i].words[found / 64] |= (uint64_t)sat_value(sat, next_of(aig, list, i))
                                                  << found % 64;
        rule_out(aig, sat, list, found);
    }
    return true;
}

static bool try_module(Lister *lister, Indices latches)
{
    if (!latches.count || latches.count > (lister->is_large ? FEW_LATCHES : MOST_MODULE_LATCHES) ||
        lister->effort_left < 0)
        return false;
    Arena *arena = lister->aig->arena;
    StateList list = {latches, arena_array(arena, Samples, latches.count), 1};
    /* A solver takes memory for every node, from its graph's arena. The search adds no gate. */
    Aig view = *lister->aig;
    view.arena = lister->scratch;
    Sat *sat = sat_new(&view, SAT_MANY_EASY_QUERIES, lister->deadline);
    lister->effort_left -= view.nodes.count / 4;
    bool is_complete = search(lister, sat, &list);
    arena_reset(lister->scratch);
    if (is_complete)
        vec_push(arena, &lister->lists, list);
    return is_complete;
}

static void list_in_parts(Lister *lister, Indices latches)
{
    if (try_module(lister, latches) || latches.count < 2)
        return;
    uint32_t half = latches.count / 2;
    list_in_parts(lister, (Indices){latches.items, half, half});
    list_in_parts(lister, (Indices){latches.items + half, latches.count - half, latches.count - half});
}

StateLists list_states(const Design *design, Deadline deadline)
{
    Aig *aig = design->aig;
    bool *is_data = arena_array(aig->arena, bool, aig->latches.count);
    vec_each (stored, design->stored)
        if (stored.holder != NO_INDEX && stored.origin.var->type != TYPE_BOOL &&
            !stored.origin.var->state_names.count)
            is_data[aig_node(aig, stored.holder)->number] = true;
    Indices all = {0};
    Indices control = {0};
    for (uint32_t number = 0; number < aig->latches.count; number++) {
        vec_push(aig->arena, &all, number);
        if (!is_data[number])
            vec_push(aig->arena, &control, number);
    }
    Lister lister = {.aig = aig,
                     .scratch = arena_scratch(aig->arena),
                     .is_large = aig->nodes.count > LARGE_DESIGN_NODES,
                     .effort_left = EFFORT,
                     .deadline = deadline};
    if (all.count == control.count || lister.is_large || !try_module(&lister, all))
        list_in_parts(&lister, control);
    return lister.lists;
}

/* A decision diagram over the latches from `index` on; the graph shares its equal parts. */
static Lit is_one_of(Aig *aig, const StateList *list, Samples states, uint32_t index)
{
    Samples with = {0};
    uint64_t any = 0;
    for (uint32_t i = 0; i < MOST_SAMPLE_WORDS; i++) {
        any |= states.words[i];
        with.words[i] = index < list->latches.count ? states.words[i] & list->columns[index].words[i] : 0;
        states.words[i] ^= with.words[i];
    }
    if (!any || index == list->latches.count)
        return any ? LIT_TRUE : LIT_FALSE;
    Lit then = is_one_of(aig, list, with, index + 1);
    return aig_choose(aig, latch_of(aig, list, index), then, is_one_of(aig, list, states, index + 1));
}

Samples all_states(const StateList *list)
{
    Samples states = {0};
    for (uint32_t state = 0; state < list->state_count; state++)
        states.words[state / 64] |= 1ULL << state % 64;
    return states;
}

Sat *sat_within_states(Aig *aig, StateLists lists, Deadline deadline)
{
    Sat *sat = sat_new(aig, SAT_MANY_EASY_QUERIES, deadline);
    uint32_t most_nodes = aig->nodes.count + MOST_CONSTRAINT_GATES;
    for (uint32_t i = 0; i < lists.count && aig->nodes.count < most_nodes; i++)
        sat_assert(sat, is_one_of(aig, &lists.items[i], all_states(&lists.items[i]), 0));
    return sat;
}
