/* Runs the passes.
 *
 * The first tick and the later ones are compiled apart. The first starts from known values, so most of it
 * folds away, and the later ones never test for what happens only once. */
#include "analysis/netlist/sequential/passes.h"

enum { BRIEF_TICK = 150 }; /* in operations */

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
static Cfg *settled(Compilation *compilation, Cfg *flow)
{
    arena_reset(compilation->scratch);
    return flow;
}

/* Makes the flow that of the later ticks, without its dead code. */
static void prune(Compilation *compilation, Cfg *flow, Ticks *ticks)
{
    ticks->is_carried = read_on_entry(compilation, settled(compilation, flow));
    ticks->later =
        settled(compilation, remove_dead_code(compilation, settled(compilation, flow), ticks->is_carried));
}

static Ticks optimise(Compilation *compilation, Steps steps, SequentialOptions options)
{
    Ranges after_reset = ranges_after_reset(compilation);
    Cfg *flow = settled(compilation, interleave(compilation, steps, after_reset));
    Specialised first = specialise(compilation, flow, after_reset, true);
    Ticks ticks = {.first = settled(compilation, first.flow), .after_first = first.at_end};
    Ranges invariants = invariant_ranges(compilation, steps, first.at_end);

    flow = settled(compilation, interleave(compilation, steps, invariants));
    Specialised later = specialise(compilation, flow, invariants, false);
    invariants = narrowed_invariants(compilation, first.at_end, later.at_end);
    prune(compilation, later.flow, &ticks);
    if (options.allows_tables) {
        compilation->program->is_brief = longest_tick(compilation, ticks.later).operations <= BRIEF_TICK;
        ticks.later =
            settled(compilation,
                    tabulate(compilation, specialise(compilation, ticks.later, invariants, false), &ticks));
    }
    prune(compilation, specialise(compilation, ticks.later, invariants, true).flow, &ticks);
    flow = settled(compilation, specialise(compilation, ticks.first, after_reset, false).flow);
    ticks.first = settled(compilation, remove_dead_code(compilation, flow, ticks.is_carried));
    return ticks;
}

const Sequential *sequential_build(Arena *arena, const Netlist *netlist, SequentialOptions options)
{
    Compilation compilation = compilation_start(arena, netlist);
    Ticks ticks = optimise(&compilation, close_loops(&compilation), options);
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

uint32_t state_bytes(const Sequential *program, const NetVar *var)
{
    bool is_int = program->is_brief && program->tables.count;
    return bytes_for_extent((Extent){0, is_int ? INT32_MAX : var->state_names.count - 1});
}
