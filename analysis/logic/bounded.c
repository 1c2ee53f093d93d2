#include "analysis/logic/engines.h"

enum { FIRST_CONFLICTS = 500, MOST_CONFLICTS = 1 << 20 };

Bounded bounded_new(const Aig *circuit, ReachQuestion question, bool for_induction)
{
    Bounded bounded = {.unrolling = unrolling_new(circuit, for_induction), .conflicts = FIRST_CONFLICTS};
    bounded.sat = sat_new(bounded.unrolling.flat, SAT_FEW_HARD_QUERIES, question.deadline);
    return bounded;
}

/* Whether the next tick can be bad after good ones. */
static SatResult can_be_bad(Bounded *bounded, ReachQuestion question)
{
    sat_assert(bounded->sat, lit_not(unrolled(&bounded->unrolling, question.excluded, bounded->tick)));
    Lit bad = unrolled(&bounded->unrolling, question.bad, bounded->tick);
    if (bad == LIT_FALSE)
        return SAT_UNSATISFIABLE;
    sat_limit_conflicts(bounded->sat, bounded->conflicts);
    SatResult result = sat_check(bounded->sat, bad);
    if (result == SAT_UNKNOWN && bounded->conflicts < MOST_CONFLICTS)
        bounded->conflicts += bounded->conflicts / 2;
    return result;
}

static void go_on(Bounded *bounded, ReachQuestion question)
{
    sat_assert(bounded->sat, lit_not(unrolled(&bounded->unrolling, question.bad, bounded->tick++)));
}

void bounded_search_step(Bounded *search, ReachQuestion question, Reach *reach)
{
    SatResult result = can_be_bad(search, question);
    if (result == SAT_UNSATISFIABLE) {
        go_on(search, question);
        reach->safe_ticks = search->tick > reach->safe_ticks ? search->tick : reach->safe_ticks;
    }
    if (result != SAT_SATISFIABLE)
        return;
    const Aig *circuit = search->unrolling.circuit;
    reach->verdict = REACH_FOUND;
    for (uint32_t tick = 0; tick <= search->tick; tick++) {
        bool *values = arena_array(circuit->arena, bool, circuit->inputs.count);
        for (uint32_t i = 0; i < circuit->inputs.count; i++)
            values[i] =
                sat_value(search->sat, unrolled_if_built(&search->unrolling, circuit->inputs.items[i], tick));
        vec_push(circuit->arena, &reach->ticks, values);
    }
}

void induction_step(Bounded *induction, ReachQuestion question, Reach *reach)
{
    if (induction->tick > reach->safe_ticks)
        return;
    SatResult result = can_be_bad(induction, question);
    if (result == SAT_UNSATISFIABLE)
        reach->verdict = REACH_NEVER;
    if (result == SAT_SATISFIABLE)
        go_on(induction, question);
}
