#include "analysis/logic/engines.h"

enum { SEARCH, INDUCTION, IC3, ENGINE_COUNT };

/* Unrolling stops where it would hold more memory than a proof is worth; IC3 goes on alone. */
enum { MOST_UNROLLED_CELLS = 40 << 20, MOST_UNROLLED_GATES = 2 << 20 };

static const double PROGRESS_SECONDS = 0.1;

/* A copy of just the part of the circuit that the question depends on. */
typedef struct {
    Aig *circuit;
    Indices input_numbers; /* by input of the copy */
} Slice;

static Lit copied(const Lit *copies, Lit lit)
{
    return lit_not_if(copies[lit_node(lit)], lit_is_negated(lit));
}

static Slice slice_for(const Aig *circuit, ReachQuestion *question)
{
    Slice slice = {.circuit = aig_new(circuit->arena)};
    Indices cone = aig_cone(circuit, (Lits){(Lit[]){question->bad, question->excluded}, 2, 2}, true);
    Lit *copies = arena_array(circuit->arena, Lit, circuit->nodes.count);
    vec_each (index, cone) {
        const AigNode *node = &circuit->nodes.items[index];
        if (node->kind == AIG_INPUT)
            vec_push(circuit->arena, &slice.input_numbers, node->number);
        copies[index] = node->kind == AIG_INPUT ? aig_input(slice.circuit)
                        : node->kind == AIG_LATCH
                            ? aig_latch(slice.circuit)
                            : aig_and(slice.circuit, copied(copies, node->left), copied(copies, node->right));
    }
    vec_each (index, cone)
        if (circuit->nodes.items[index].kind == AIG_LATCH)
            aig_node(slice.circuit, copies[index])->next = copied(copies, circuit->nodes.items[index].next);
    question->bad = copied(copies, question->bad);
    question->excluded = copied(copies, question->excluded);
    return slice;
}

static void widen_ticks(const Aig *circuit, Slice slice, Reach *reach)
{
    for (uint32_t tick = 0; tick < reach->ticks.count; tick++) {
        bool *values = arena_array(circuit->arena, bool, circuit->inputs.count);
        for (uint32_t i = 0; i < slice.input_numbers.count; i++)
            values[slice.input_numbers.items[i]] = reach->ticks.items[tick][i];
        reach->ticks.items[tick] = values;
    }
}

static bool has_room(const Bounded *bounded)
{
    const Unrolling *unrolling = &bounded->unrolling;
    return (uint64_t)unrolling->ticks.count * unrolling->circuit->nodes.count < MOST_UNROLLED_CELLS &&
           unrolling->flat->nodes.count < MOST_UNROLLED_GATES;
}

/* The one that has had the least of its share of time. */
static int next_engine(const double *spent, const Bounded *search, const Bounded *induction,
                       const Reach *reach)
{
    enum { INDUCTION_HANDICAP = 4 };
    int engine = has_room(search) && spent[SEARCH] <= spent[IC3] ? SEARCH : IC3;
    bool can_induce = has_room(induction) && induction->tick <= reach->safe_ticks;
    return can_induce && spent[INDUCTION] * INDUCTION_HANDICAP < spent[engine] ? INDUCTION : engine;
}

Reach reach_check(const Aig *circuit, ReachQuestion question)
{
    Slice slice = slice_for(circuit, &question);
    /* IC3 adds to the graph, while unrolling needs it to stay as it is; additions never change a node. */
    const Aig fixed = *slice.circuit;
    Bounded search = bounded_new(&fixed, question, false);
    Bounded induction = bounded_new(&fixed, question, true);
    Ic3 *ic3 = ic3_new(slice.circuit, question);
    Reach reach = {0};
    double spent[ENGINE_COUNT] = {0};
    double now = seconds_now();
    double reported = now;
    while (reach.verdict == REACH_UNKNOWN && !deadline_has_passed(question.deadline)) {
        int engine = next_engine(spent, &search, &induction, &reach);
        if (engine == SEARCH)
            bounded_search_step(&search, question, &reach);
        else if (engine == INDUCTION)
            induction_step(&induction, question, &reach);
        else
            ic3_step(ic3, &reach);
        double before = now;
        now = seconds_now();
        spent[engine] += now - before;
        arena_poll(circuit->arena);
        if (question.progress && now - reported > PROGRESS_SECONDS) {
            question.progress(question.context, reach.safe_ticks);
            reported = now;
        }
    }
    sat_release(search.sat);
    sat_release(induction.sat);
    ic3_release(ic3);
    widen_ticks(circuit, slice, &reach);
    return reach;
}
