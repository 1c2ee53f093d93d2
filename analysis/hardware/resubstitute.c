/* Samples suggest a shorter formula for a gate. The solver confirms it, or gives a further sample.
 *
 * A gate keeps its function in all listed states, so the samples and the solver stay valid throughout. */
#include "analysis/hardware/passes.h"

enum {
    LONGEST_FORMULA = 6,
    NEAR_NODES = 128, /* how many of the nodes before a gate are divisors */
    NEAR_NODES_FOR_PATCH = 4096,
    CONE_NODES = 64, /* and how many that it depends on */
    TRIES = 12,
    TRIES_FOR_PATCH = 400,
    MOST_CONFLICTS = 100,
    TICKS_BETWEEN_SAMPLES = 4,
    QUERY_COST = 16 /* for each node */
};

/* In visits of nodes. */
static const int64_t EFFORT = 150000000;

typedef struct {
    Aig *aig;
    Arena *arena;
    Resubstitution how;
    uint32_t node_count, first_free; /* the solver's gates come after these */
    Sat *sat;
    Samples *samples;
    uint32_t next_sample;
    uint32_t *uses, *levels, *listed_for;
    Cover **formulas; /* NULL for a gate that stays */
    Indices pending;
    CoverQuestion question;
    int64_t effort_left;
} Rewriter;

uint32_t node_after_gates(const Aig *aig, uint32_t gate_count)
{
    uint32_t node = 0;
    while (gate_count)
        gate_count -= aig->nodes.items[node++].kind == AIG_GATE;
    return node;
}

/* ---- Samples ---- */

static void draw_samples(Rewriter *rewriter)
{
    const Aig *aig = rewriter->aig;
    uint64_t *values = arena_array(rewriter->arena, uint64_t, rewriter->node_count);
    uint64_t *scratch = arena_array(rewriter->arena, uint64_t, aig->latches.count);
    uint64_t seed = 0;
    for (uint32_t tick = 0; tick < MOST_SAMPLE_WORDS * TICKS_BETWEEN_SAMPLES; tick++) {
        aig_draw_inputs(aig, values, &seed);
        aig_evaluate(aig, values);
        for (uint32_t node = 0; tick % TICKS_BETWEEN_SAMPLES == 0 && node < rewriter->node_count; node++)
            rewriter->samples[node].words[tick / TICKS_BETWEEN_SAMPLES] = values[node];
        aig_advance(aig, values, scratch);
    }
}

static uint64_t sample_word(const Rewriter *rewriter, Lit lit, uint32_t word)
{
    return rewriter->samples[lit_node(lit)].words[word] ^ (lit_is_negated(lit) ? UINT64_MAX : 0);
}

/* In place of the oldest. */
static void take_sample(Rewriter *rewriter)
{
    uint32_t index = rewriter->next_sample++ % (64 * MOST_SAMPLE_WORDS);
    uint32_t word = MOST_SAMPLE_WORDS - 1 - index / 64;
    uint64_t bit = 1ULL << index % 64;
    for (uint32_t node = 1; node < rewriter->node_count; node++) {
        AigNode gate = rewriter->aig->nodes.items[node];
        uint64_t *values = &rewriter->samples[node].words[word];
        if (gate.kind == AIG_GATE)
            *values = sample_word(rewriter, gate.left, word) & sample_word(rewriter, gate.right, word);
        else
            *values = sat_value(rewriter->sat, 2 * node) ? *values | bit : *values & ~bit;
    }
}

/* ---- The graph as it has become ---- */

static bool is_fixed(const Rewriter *rewriter, uint32_t node)
{
    return node < rewriter->first_free || rewriter->aig->nodes.items[node].kind != AIG_GATE;
}

/* They hold until the graph grows. */
static Lits operands_of(const Rewriter *rewriter, uint32_t node, Lit own[2])
{
    Cover *formula = rewriter->formulas[node];
    own[0] = rewriter->aig->nodes.items[node].left;
    own[1] = rewriter->aig->nodes.items[node].right;
    return formula ? (Lits){formula->lits, formula->count, 0} : (Lits){own, 2, 0};
}

/* Adds or withdraws the uses by a gate, and by all that only it needs. Returns how many gates that is. */
static uint32_t change_uses(Rewriter *rewriter, uint32_t root, bool adds)
{
    uint32_t gates = 0;
    vec_push(rewriter->arena, &rewriter->pending, root);
    while (rewriter->pending.count) {
        Lit own[2];
        Lits operands = operands_of(rewriter, vec_pop(&rewriter->pending), own);
        gates += operands.count - !!operands.count;
        vec_each (lit, operands) {
            uint32_t *uses = &rewriter->uses[lit_node(lit)];
            if ((adds ? (*uses)++ : --*uses) == 0 && !is_fixed(rewriter, lit_node(lit)))
                vec_push(rewriter->arena, &rewriter->pending, lit_node(lit));
        }
    }
    rewriter->effort_left -= gates;
    return gates;
}

/* As it will be once it is balanced, about. */
static uint32_t level_above(const Rewriter *rewriter, Lits operands)
{
    uint32_t level = 0;
    vec_each (lit, operands)
        level = rewriter->levels[lit_node(lit)] > level ? rewriter->levels[lit_node(lit)] : level;
    for (uint32_t width = 1; width < operands.count; width *= 2)
        level++;
    return level;
}

/* ---- One gate ---- */

static bool offer(Rewriter *rewriter, uint32_t node, uint32_t target)
{
    if (!node || rewriter->listed_for[node] == target)
        return false;
    rewriter->listed_for[node] = target;
    bool is_there = is_fixed(rewriter, node) ||
                    (rewriter->uses[node] && (!rewriter->how.only_roots || rewriter->formulas[node]));
    if (is_there && (rewriter->how.goal != GOAL_DEPTH || rewriter->levels[node] <= rewriter->levels[target]))
        vec_push(rewriter->arena, &rewriter->question.divisors,
                 (Divisor){2 * node, &rewriter->samples[node]});
    return true;
}

static void list_divisors(Rewriter *rewriter, uint32_t target)
{
    Indices *cone = &rewriter->pending;
    rewriter->question.divisors.count = 0;
    vec_push(rewriter->arena, cone, target);
    for (uint32_t i = 0; i < cone->count && cone->count < CONE_NODES; i++) {
        Lit own[2];
        Lits operands = operands_of(rewriter, cone->items[i], own);
        vec_each (lit, operands)
            if (offer(rewriter, lit_node(lit), target) && aig_node(rewriter->aig, lit)->kind == AIG_GATE)
                vec_push(rewriter->arena, cone, lit_node(lit));
    }
    cone->count = 0;
    uint32_t near = rewriter->how.fixed_gates ? NEAR_NODES_FOR_PATCH : NEAR_NODES;
    for (uint32_t node = target; node-- > 0 && target - node <= near;)
        offer(rewriter, node, target);
}

static bool find_formula(Rewriter *rewriter, uint32_t node, Cover *formula)
{
    CoverQuestion *question = &rewriter->question;
    for (int tries = rewriter->how.fixed_gates ? TRIES_FOR_PATCH : TRIES;
         tries-- > 0 && rewriter->effort_left > 0;) {
        question->on = rewriter->samples[node];
        for (uint32_t i = 0; i < MOST_SAMPLE_WORDS; i++)
            question->off.words[i] = ~question->on.words[i];
        rewriter->effort_left -= (int64_t)question->divisors.count * question->most_literals * QUERY_COST;
        if (!find_cover(question, formula))
            return false;
        if (rewriter->how.goal == GOAL_DEPTH &&
            level_above(rewriter, (Lits){formula->lits, formula->count, 0}) > rewriter->levels[node])
            return false;
        Lit differs = aig_xor(rewriter->aig, 2 * node, cover_build(rewriter->aig, formula, NULL));
        sat_limit_conflicts(rewriter->sat, MOST_CONFLICTS);
        SatResult result = sat_check(rewriter->sat, differs);
        rewriter->effort_left -= (int64_t)node * QUERY_COST;
        rewriter->effort_left -= result == SAT_UNKNOWN ? (int64_t)node * MOST_CONFLICTS : 0;
        if (result != SAT_SATISFIABLE)
            return result == SAT_UNSATISFIABLE;
        take_sample(rewriter);
    }
    return false;
}

static void rewrite_gate(Rewriter *rewriter, uint32_t node)
{
    uint32_t own_gates = change_uses(rewriter, node, false);
    uint32_t longest = rewriter->how.fixed_gates ? MOST_COVER_LITERALS : LONGEST_FORMULA;
    rewriter->question.most_literals = own_gates < longest && !rewriter->how.only_roots ? own_gates : longest;
    list_divisors(rewriter, node);
    Cover formula;
    if (find_formula(rewriter, node, &formula))
        rewriter->formulas[node] = arena_copy(rewriter->arena, &formula, sizeof formula);
    change_uses(rewriter, node, true);
}

static Design *rebuild(const Rewriter *rewriter, const Design *design)
{
    Lit *copies = NULL;
    Design *to = design_begin_with_latches(design, &copies);
    for (uint32_t node = 1; node < rewriter->node_count; node++) {
        AigNode gate = rewriter->aig->nodes.items[node];
        if (gate.kind != AIG_GATE || !(rewriter->uses[node] || is_fixed(rewriter, node)))
            continue;
        const Cover *formula = rewriter->formulas[node];
        copies[node] =
            formula ? cover_build(to->aig, formula, copies)
                    : aig_and(to->aig, lit_through(copies, gate.left), lit_through(copies, gate.right));
    }
    design_connect_latches(to, design, copies);
    design_finish(to, design, copies);
    return to;
}

Design *resubstitute(const Design *design, Resubstitution how)
{
    Aig *aig = design->aig;
    Arena *arena = aig->arena;
    uint32_t count = aig->nodes.count;
    Lits roots = design_roots(design);
    Rewriter rewriter = {aig,
                         arena,
                         how,
                         count,
                         node_after_gates(aig, how.fixed_gates),
                         .samples = arena_array(arena, Samples, count),
                         .uses = count_uses(aig, roots),
                         .levels = arena_array(arena, uint32_t, count),
                         .listed_for = arena_array(arena, uint32_t, count),
                         .formulas = arena_array(arena, Cover *, count),
                         .question.word_count = MOST_SAMPLE_WORDS,
                         .effort_left = EFFORT};
    bool *is_root = arena_array(arena, bool, count);
    vec_each (root, roots)
        is_root[lit_node(root)] = true;
    draw_samples(&rewriter);
    rewriter.sat = sat_within_states(aig, how.states, how.deadline);
    for (uint32_t node = 1; node < count && rewriter.effort_left > 0 && !deadline_has_passed(how.deadline);
         node++) {
        if (is_fixed(&rewriter, node) || !rewriter.uses[node])
            continue;
        Lit own[2];
        rewriter.levels[node] = level_above(&rewriter, operands_of(&rewriter, node, own));
        if (is_root[node] || !how.only_roots)
            rewrite_gate(&rewriter, node);
    }
    sat_release(rewriter.sat);
    return rebuild(&rewriter, design);
}
