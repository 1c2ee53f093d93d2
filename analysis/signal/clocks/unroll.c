/* Clocks may be defined by each other and still be determined, as those of a false cycle are. Then what comes
 * round to a free set does not depend on it, and a copy of the rules that starts from the empty set defines
 * it. */
#include "analysis/base/partition.h"
#include "analysis/signal/clocks/calculus.h"

enum { LONGEST_ROUND = 200 }; /* in rules */

typedef struct {
    SetId set;
    Lit function;
} Copy;

typedef struct {
    const Valuation *all;
    const ClockMember *free;
    Vec(ClockRule) rules; /* the copies; the nth gives the set `first_new + n` */
    SetId first_new;
    Map copies; /* by set */
    uint32_t visits;
    bool has_failed;
} Unroller;

static Copy copy_of_set(Unroller *unroller, SetId set);

/* The original if the free set plays no part in it. */
static Copy copy_of_rule(Unroller *unroller, const ClockRule *rule, Copy original)
{
    const Calculus *calculus = unroller->all->calculus;
    Copy left = copy_of_set(unroller, rule->left);
    Copy right = copy_of_set(unroller, rule->right);
    if (left.set == rule->left && right.set == rule->right)
        return original;
    unroller->has_failed |= rule->kind == RULE_SAMPLE;
    if (unroller->has_failed)
        return original;
    SetId result = unroller->first_new + unroller->rules.count;
    vec_push(calculus->arena, &unroller->rules,
             (ClockRule){rule->kind, result, left.set, right.set, .flow = rule->flow});
    return (Copy){result, clock_rule_apply(calculus->algebra, rule, left.function, right.function)};
}

static Copy copy_of_set(Unroller *unroller, SetId set)
{
    const ClockTree *tree = unroller->all->tree;
    const ClockMember *member = clock_member(tree, set);
    const ClockRule *source = unroller->all->sources.items[member - tree->members.items];
    Copy copy = {set, member->function};
    if (member == unroller->free)
        return (Copy){SET_EMPTY, LIT_FALSE};
    const Copy *known = map_find(&unroller->copies, set + 1, 0).pointer;
    if (known || member < unroller->free || !source)
        return known ? *known : copy;
    unroller->has_failed |= ++unroller->visits > LONGEST_ROUND;
    if (!unroller->has_failed)
        copy = copy_of_rule(unroller, source, copy);
    Arena *arena = unroller->all->calculus->arena;
    map_entry(arena, &unroller->copies, set + 1, 0)->pointer = arena_copy(arena, &copy, sizeof copy);
    return copy;
}

bool calculus_unroll(Calculus *calculus, const Valuation *all)
{
    Vec(ClockRule) added = {0};
    SetId set_count = calculus->clocks->sets.count;
    vec_each (rival, all->rivals) {
        const ClockMember *free = clock_member(all->tree, rival.rule->result);
        if (free->set == SET_EMPTY || all->sources.items[free - all->tree->members.items])
            continue;
        Unroller unroller = {all, free, .first_new = set_count};
        Copy copy = copy_of_rule(&unroller, rival.rule, (Copy){free->set, rival.function});
        if (unroller.has_failed || !unroller.rules.count ||
            reasoner_differ(calculus->algebra->reasoner, copy.function, rival.function))
            continue;
        vec_last(unroller.rules).result = free->set;
        set_count += unroller.rules.count - 1;
        vec_append(calculus->arena, &added, unroller.rules);
    }
    if (!added.count)
        return false;
    vec_append(calculus->arena, &calculus->rules, added);
    Indices partition = {0};
    partition_extend(calculus->arena, &partition, set_count);
    calculus_merge_sets(calculus, &partition);
    return true;
}
