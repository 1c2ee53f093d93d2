/* The class of a process, and for the class other, what is to blame. */
#include "analysis/signal/clocks/calculus.h"

const char *clock_class_name(ClockClass clock_class)
{
    static const char *const NAMES[] = {"endochronous", "polyendochronous", "other"};
    return NAMES[clock_class];
}

/* A rule that is no constraint itself can fail in a tree because a constraint has merged its result. */
static bool check_each_tree(Calculus *calculus)
{
    const ClockRule **merger = arena_array(calculus->arena, const ClockRule *, calculus->clocks->sets.count);
    vec_each (constraint, calculus->constraints)
        merger[constraint->result] = constraint;
    uint32_t reports = 0;
    vec_each (tree, calculus->trees)
        vec_each (rival, tree->rivals) {
            const ClockRule *rule = rival.rule;
            if (reports == MOST_REPORTS || !valuation_may_break(tree, calculus->algebra->reasoner, rival))
                continue;
            calculus_report_constraint(
                calculus, rule->violation || !merger[rule->result] ? rule : merger[rule->result]);
            reports++;
        }
    return !reports;
}

static bool lie_together(const Calculus *calculus, SetId a, SetId b, SetId c)
{
    const SetId sets[] = {a, b, c};
    const Indices *fewest = NULL;
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        const Indices *trees = &calculus->clocks->sets.items[sets[i]].trees;
        if (sets[i] != SET_EMPTY && (!fewest || trees->count < fewest->count))
            fewest = trees;
    }
    for (uint32_t i = 0; fewest && i < fewest->count; i++) {
        const ClockTree *tree = calculus->clocks->trees.items[fewest->items[i]];
        if (clock_function(tree, a) != NO_INDEX && clock_function(tree, b) != NO_INDEX &&
            clock_function(tree, c) != NO_INDEX)
            return true;
    }
    return !fewest;
}

static void report_operator(Calculus *calculus, const SigFlow *flow)
{
    Analysis *analysis = calculus->analysis;
    const SigFlow *a = flow->operands.items[0];
    const SigFlow *b = vec_last(flow->operands);
    const char *text = analysis_excerpt(analysis, flow->span);
    const char *first = sigflow_words(analysis, a);
    const char *second = sigflow_words(analysis, b);
    Diagnostic *objection = NULL;
    if (flow->kind == SIGFLOW_DEFAULT && calculus_clock(calculus, b) == calculus_clock(calculus, flow))
        objection = calculus_object(calculus, "clock-difference", flow->span,
                                    "nothing says when '%s' ticks in the absence of '%s'", text, first);
    else if (lie_together(calculus, calculus_clock(calculus, a), calculus_clock(calculus, b), SET_EMPTY))
        objection = calculus_object(calculus, "clock-difference", flow->span,
                                    "the clock of '%s' rests on a condition of another clock tree", text);
    else
        objection = calculus_object(calculus, "clock-difference", flow->span,
                                    "'%s' has to know whether '%s' is absent when '%s' is present, but they "
                                    "lie in different clock trees",
                                    text, flow->kind == SIGFLOW_DIFFERENCE ? second : first,
                                    flow->kind == SIGFLOW_DIFFERENCE ? first : second);
    objection->help = "tie the clocks with '^=' to one signal, or to conditions on one signal";
}

/* What follows from an operator that is at fault is not reported again. */
static bool check_operators(Calculus *calculus)
{
    bool *is_tainted = arena_array(calculus->arena, bool, calculus->clocks->sets.count);
    uint32_t reports = 0;
    vec_each (flow, calculus->process->flows) {
        if (flow->kind < SIGFLOW_WHEN || !flow->operands.count || reports == MOST_REPORTS)
            continue;
        SetId result = calculus_clock(calculus, flow);
        SetId a = calculus_clock(calculus, flow->operands.items[0]);
        SetId b = calculus_clock(calculus, vec_last(flow->operands));
        if (lie_together(calculus, a, b, result))
            continue;
        if (!is_tainted[a] && !is_tainted[b]) {
            report_operator(calculus, flow);
            reports++;
        }
        is_tainted[result] = true;
    }
    return !reports;
}

static void check_thread(Calculus *calculus)
{
    const SigProcess *thread = calculus->process;
    vec_each (tree, calculus->clocks->trees) {
        const SigFlow *root = calculus->clocks->sets.items[tree_root(tree)].flow;
        if (!calculus->clocks->reason && tree_root(tree) != calculus_clock(calculus, thread->tick))
            calculus_object(calculus, "clock-difference", root->span,
                            "the clock of '%s' does not follow from 'tick'",
                            sigflow_words(calculus->analysis, root));
    }
}

static const char *roots_in_words(const Calculus *calculus)
{
    Strings roots = {0};
    vec_each (tree, calculus->clocks->trees)
        vec_push(calculus->arena, &roots,
                 arena_printf(calculus->arena, "'%s'", calculus_clock_words(calculus, tree_root(tree))));
    return join_words(calculus->arena, roots);
}

void calculus_classify(Calculus *calculus)
{
    SigClocks *clocks = calculus->clocks;
    bool is_regular = check_each_tree(calculus);
    if (clocks->trees.count > 1)
        is_regular = check_operators(calculus) && is_regular &&
                     (calculus->process->tick || calculus_check_ties(calculus));
    if (calculus->process->tick)
        check_thread(calculus);
    clocks->clock_class = !is_regular || clocks->reason ? CLASS_OTHER
                          : clocks->trees.count > 1     ? CLASS_POLYENDOCHRONOUS
                                                        : CLASS_ENDOCHRONOUS;
    if (clocks->clock_class == CLASS_ENDOCHRONOUS)
        clocks->reason =
            arena_printf(calculus->arena, "every clock follows from that of %s", roots_in_words(calculus));
    else if (clocks->clock_class == CLASS_POLYENDOCHRONOUS)
        clocks->reason =
            arena_printf(calculus->arena, "the trees of %s are tied by shared clocks alone, if at all",
                         roots_in_words(calculus));
}
