/* Runs the passes.
 *
 * The first tick and the later ones are compiled apart. The first starts from known values, so most of it
 * folds away, and the later ones never test for what happens only once. */
#include "analysis/netlist/sequential/passes.h"

static Ranges ranges_after_reset(Compilation *compilation)
{
    const Netlist *netlist = compilation->netlist;
    Reasoner reasoner = reasoner_start(compilation);
    const Facts *facts = NULL;
    vec_each (var, netlist->vars)
        if (var->storage == STORAGE_PRIVATE)
            facts = facts_put(&reasoner, facts, var, range_of_constant(0));
    vec_each (statement, netlist->reset)
        simplify_statement(&reasoner, &facts, statement);
    vec_each (var, netlist->vars)
        if (var->storage == STORAGE_VISIBLE)
            facts = facts_put(&reasoner, facts, var, RANGE_ANY);
    return facts_to_ranges(&reasoner, facts_put(&reasoner, facts, netlist->first_tick, range_of_constant(1)));
}

/* Ends a pass. */
static Flow *settled(Compilation *compilation, Flow *flow)
{
    arena_reset(compilation->scratch);
    return flow;
}

static Flow *pruned(Compilation *compilation, Flow *flow, bool **is_carried)
{
    *is_carried = read_on_entry(compilation, settled(compilation, flow));
    return settled(compilation, remove_dead_code(compilation, settled(compilation, flow), *is_carried));
}

static Ticks optimise(Compilation *compilation, const Flow *flow, SequentialOptions options)
{
    Ticks ticks = {0};
    Specialised first = specialise(compilation, flow, ranges_after_reset(compilation), true);
    settled(compilation, NULL);
    Ranges invariants = invariant_ranges(compilation, flow, first.at_end);
    settled(compilation, NULL);
    ticks.later =
        pruned(compilation, specialise(compilation, flow, invariants, false).flow, &ticks.is_carried);
    (void)options;
    ticks.later =
        pruned(compilation, specialise(compilation, ticks.later, invariants, true).flow, &ticks.is_carried);
    ticks.first = settled(compilation, remove_dead_code(compilation, first.flow, ticks.is_carried));
    return ticks;
}

const Sequential *sequential_build(Arena *arena, const Netlist *netlist, SequentialOptions options)
{
    Compilation compilation = compilation_start(arena, netlist);
    Flow *flow = settled(&compilation, interleave(&compilation, close_loops(&compilation)));
    Ticks ticks = optimise(&compilation, flow, options);
    assemble(&compilation, ticks, options.routine_size);

    LongestTick first = longest_tick(&compilation, ticks.first);
    LongestTick later = longest_tick(&compilation, ticks.later);
    first.is_first_tick = true;
    LongestTick *longest = &compilation.program->longest;
    *longest = first.operations > later.operations ? first : later;
    longest->has_loop = first.has_loop || later.has_loop;
    longest->has_host_code = first.has_host_code || later.has_host_code;
    arena_free(compilation.scratch);
    return compilation.program;
}
