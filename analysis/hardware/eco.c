/* The overlay is already a patch, one that replaces everything. What is equal to an old signal is taken from
 * there, and the rest is made as short as it can be, with every old signal free to use. */
#include "analysis/hardware/eco.h"

#include "analysis/hardware/overlay.h"
#include "analysis/hardware/passes.h"
#include "analysis/logic/correspond.h"

enum { MOST_CONFLICTS = 10000, MOST_ROUNDS = 6 };
static const double STAGE_SECONDS = 30, STAGE_SHARE = 0.3;

/* No stage of the search may take the time that the proof needs. */
static Deadline for_stage(Deadline deadline)
{
    return deadline_within(deadline, STAGE_SECONDS, STAGE_SHARE);
}

static void set_roots(Design *design, Lits roots)
{
    const Lit *root = roots.items;
    vec_each (pin, design->pins)
        for (uint32_t bit = 0; pin.is_output && bit < pin.value.count; bit++)
            pin.value.items[bit] = *root++;
    vec_each (latch, design->aig->latches)
        aig_node(design->aig, latch)->next = *root++;
}

/* Leaves every root as it was that has not changed in any reachable state. `equals` may be NULL. */
static void keep_old_roots(const Overlay *overlay, const Lit *equals, Deadline deadline)
{
    Aig *aig = overlay->design->aig;
    Lits roots = design_roots(overlay->design);
    Sat *sat = sat_within_states(aig, list_states(overlay->design, for_stage(deadline)), deadline);
    for (uint32_t i = 0; i < roots.count; i++) {
        Lit old = overlay->old_roots.items[i];
        if (old == NO_INDEX)
            continue;
        bool is_same = equals && lit_through(equals, old) == lit_through(equals, roots.items[i]);
        sat_limit_conflicts(sat, MOST_CONFLICTS);
        if (is_same || sat_check(sat, aig_xor(aig, old, roots.items[i])) == SAT_UNSATISFIABLE)
            roots.items[i] = old;
    }
    sat_release(sat);
    set_roots(overlay->design, roots);
}

/* Without the new gates and latches that old ones equal, or that nothing needs. */
static Design *merge_into_old(const Overlay *overlay, uint32_t old_latches, Deadline deadline, Patch *patch)
{
    const Design *design = overlay->design;
    Aig *aig = design->aig;
    uint32_t node_count = aig->nodes.count;
    const Lit *found = find_correspondence(aig, for_stage(deadline));
    keep_old_roots(overlay, found, for_stage(deadline));
    Lit *equals = arena_array(aig->arena, Lit, aig->nodes.count);
    for (uint32_t node = 0; node < aig->nodes.count; node++)
        equals[node] = found && node < node_count ? found[node] : 2 * node;
    Lits roots = design_roots(design);
    for (uint32_t i = 0; i < roots.count; i++)
        patch->rewired +=
            overlay->old_roots.items[i] != NO_INDEX && roots.items[i] != overlay->old_roots.items[i];

    Lit *copies = NULL;
    Design *merged = design_begin(design, &copies);
    for (uint32_t i = 0; i < old_latches; i++)
        copies[lit_node(aig->latches.items[i])] = aig_latch(merged->aig);
    for (uint32_t node = merged->aig->nodes.count, end = node + overlay->old_gates; node < end; node++)
        copies[node] = aig_and(merged->aig, lit_through(copies, aig->nodes.items[node].left),
                               lit_through(copies, aig->nodes.items[node].right));
    uint32_t first_next = roots.count - aig->latches.count;
    roots.count = first_next + old_latches;
    aig_copy(merged->aig, aig, roots, equals, copies);
    for (uint32_t i = 0; i < old_latches; i++)
        aig_node(merged->aig, merged->aig->latches.items[i])->next = roots.items[first_next + i];
    design_finish(merged, design, copies);
    design_forget_merged_holders(merged, design, equals);
    return merged;
}

static uint32_t gates_after(const Design *design, uint32_t old_gates)
{
    const Aig *aig = design->aig;
    const uint32_t *uses = count_uses(aig, design_roots(design));
    uint32_t count = 0;
    for (uint32_t node = node_after_gates(aig, old_gates); node < aig->nodes.count; node++)
        count += uses[node] && aig->nodes.items[node].kind == AIG_GATE;
    return count;
}

static Design *shorten(Design *best, Resubstitution how)
{
    for (int round = 0; round < MOST_ROUNDS; round++) {
        Design *next = resubstitute(best, how);
        if (gates_after(next, how.fixed_gates) >= gates_after(best, how.fixed_gates))
            break;
        best = next;
    }
    return best;
}

/* Working from the inputs keeps the new program's structure; starting from the roots does without it. */
static Design *shortest_patch(Design *merged, uint32_t old_gates, Deadline deadline)
{
    Resubstitution how = {list_states(merged, for_stage(deadline)), GOAL_AREA, old_gates, false, deadline};
    Design *from_inputs = shorten(merged, how);
    Design *from_roots = shorten(
        resubstitute(from_inputs, (Resubstitution){how.states, GOAL_AREA, old_gates, true, deadline}), how);
    return gates_after(from_roots, old_gates) < gates_after(from_inputs, old_gates) ? from_roots
                                                                                    : from_inputs;
}

static void measure(Patch *patch, const Design *old, uint32_t old_gates)
{
    Design *patched = patch->patched;
    patch->added_gates = gates_after(patched, old_gates);
    patch->added_registers = patched->aig->latches.count - old->aig->latches.count;
    uint32_t still_used = design_size(patched).gates - patch->added_gates;
    uint32_t were_used = design_size(old).gates;
    /* The gates of the table of registers are not in the old netlist until the patch reads them. */
    patch->added_gates += still_used > were_used ? still_used - were_used : 0;
    patch->unused_gates = still_used < were_used ? were_used - still_used : 0;
    for (uint32_t node = node_after_gates(patched->aig, old_gates); node < patched->labels.count; node++)
        if (patched->aig->nodes.items[node].kind == AIG_GATE)
            patched->labels.items[node] = (Label){.name = "eco", .place = patched->labels.items[node].place};
}

/* The outputs, and then the stored bits that the patched design has, in a graph that has the inputs already.
 */
static Lits observe(Aig *miter, const Design *design, const Design *patched)
{
    Lits seen = {0};
    vec_each (pin, design->pins)
        for (uint32_t bit = 0; pin.is_output && bit < (pin.is_int ? PIN_INT_BITS : 1); bit++)
            vec_push(miter->arena, &seen, word_bit(pin.value, bit));
    for (uint32_t i = 0; i < design->stored.count; i++)
        if (patched->stored.items[i].value != NO_INDEX)
            vec_push(miter->arena, &seen, design->stored.items[i].value);
    Lit *copies = aig_no_copies(miter->arena, design->aig);
    for (uint32_t i = 0; i < miter->inputs.count; i++)
        copies[lit_node(design->aig->inputs.items[i])] = miter->inputs.items[i];
    aig_copy(miter, design->aig, seen, NULL, copies);
    return seen;
}

/* Trusts nothing of the search. It also claims the table of registers, which makes the proof an easy
 * induction. */
static Reach prove(const Design *patched, const Design *wanted, Deadline deadline)
{
    Aig *miter = aig_new(wanted->aig->arena);
    while (miter->inputs.count < wanted->aig->inputs.count)
        aig_input(miter);
    Lits ours = observe(miter, patched, patched);
    Lits theirs = observe(miter, wanted, patched);
    ReachQuestion question = {.deadline = deadline};
    for (uint32_t i = 0; i < ours.count; i++)
        question.bad = aig_or(miter, question.bad, aig_xor(miter, ours.items[i], theirs.items[i]));
    return reach_check(miter, question);
}

Patch find_patch(const Design *old, const Design *wanted, Deadline deadline)
{
    Overlay overlay = overlay_designs(old, wanted, deadline);
    Patch patch = {0};
    Design *merged = merge_into_old(&overlay, old->aig->latches.count, deadline, &patch);
    patch.patched = shortest_patch(merged, overlay.old_gates, for_stage(deadline));
    measure(&patch, old, overlay.old_gates);
    patch.proof = prove(patch.patched, wanted, deadline);
    return patch;
}
