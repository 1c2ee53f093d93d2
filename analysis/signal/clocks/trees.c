/* The clock trees. The rules give most of a tree. Under constraints a root can also determine a set that no
 * rule spells out, and the solver then finds its function. */
#include "analysis/base/partition.h"
#include "analysis/signal/clocks/calculus.h"

enum { MOST_REPLANTINGS = 4 };

typedef struct {
    Calculus *calculus;
    uint64_t limit, work; /* the second is what the reasoner does not count */
} Search;

static bool can_go_on(const Search *search)
{
    return search->work + reasoner_work(search->calculus->solutions) < search->limit;
}

static Indices *holders(const Calculus *calculus, SetId set)
{
    return &calculus->clocks->sets.items[set].trees;
}

static void enrol(Calculus *calculus, uint32_t tree, uint32_t first_member)
{
    const ClockTree *members = calculus->trees.items[tree]->tree;
    for (uint32_t i = first_member; i < members->members.count; i++) {
        Indices *trees = holders(calculus, members->members.items[i].set);
        vec_push(calculus->arena, trees, tree);
    }
}

static void plant(Calculus *calculus, SetId root)
{
    if (root == SET_EMPTY || !calculus->clocks->sets.items[root].flow || holders(calculus, root)->count)
        return;
    Lit function = calculus_function(calculus, root);
    if (aig_node(calculus->algebra->aig, function)->kind != AIG_INPUT)
        function = algebra_free_clock(calculus->algebra);
    Valuation *tree = valuation_new(calculus);
    valuation_give(tree, root, function);
    valuation_propagate(tree);
    vec_push(calculus->arena, &calculus->trees, tree);
    enrol(calculus, calculus->trees.count - 1, 0);
}

static void note_absorbed(Calculus *calculus)
{
    vec_each (tree, calculus->trees)
        vec_each (holder, *holders(calculus, tree_root(tree->tree)))
            tree->is_absorbed |=
                calculus->trees.items[holder] != tree && !calculus->trees.items[holder]->is_absorbed;
}

static void plant_all(Calculus *calculus)
{
    calculus->trees.count = 0;
    vec_each (set, calculus->free_sets)
        plant(calculus, set);
    vec_each (member, calculus->clocks->everything->members)
        plant(calculus, member.set);
    note_absorbed(calculus);
}

/* Sets with one function in some tree are equal, so the other trees that hold one gain the rest. Gives
 * whether there were any. */
static bool merge_within_trees(Calculus *calculus)
{
    Indices partition = {0};
    partition_extend(calculus->arena, &partition, calculus->clocks->sets.count);
    Map owners = {0};
    bool has_merged = false;
    vec_each (tree, calculus->trees)
        vec_each (member, tree->tree->members) {
            MapValue *owner = map_entry(calculus->arena, &owners, (uintptr_t)tree, member.function);
            has_merged |= owner->number != 0;
            owner->number = owner->number ? owner->number : member.set;
            partition_unite(&partition, (SetId)owner->number, member.set);
        }
    if (has_merged)
        calculus_merge_equal(calculus, &partition);
    return has_merged;
}

/* The instants of the tree that look like the latest solution, in as far as that forces `set` to hold: over
 * the tree's root, and in `*everywhere` over the free clocks. NO_INDEX if the tree's conditions do not force
 * it. */
static Lit forcing_cube(Search *search, const Valuation *tree, Lit set, Lit *everywhere)
{
    Calculus *calculus = search->calculus;
    Sat *sat = reasoner_solver(calculus->solutions);
    Lits assumed = {0};
    *everywhere = calculus_function(calculus, tree_root(tree->tree));
    if (!reasoner_value(calculus->solutions, *everywhere))
        return NO_INDEX;
    vec_each (condition, tree->conditions) {
        Lit truth = calculus_function(calculus, condition.rule->result);
        vec_push(calculus->arena, &assumed, lit_not_if(truth, !reasoner_value(calculus->solutions, truth)));
    }
    sat_assume(sat, *everywhere);
    vec_each (lit, assumed)
        sat_assume(sat, lit);
    search->work += calculus->algebra->aig->nodes.count * 4;
    if (sat_check(sat, lit_not(set)) != SAT_UNSATISFIABLE)
        return NO_INDEX;
    Lit cube = tree->tree->members.items[0].function;
    for (uint32_t i = 0; i < assumed.count; i++) {
        Outcome condition = tree->conditions.items[i];
        if (!sat_needed(sat, assumed.items[i]))
            continue;
        bool is_true = assumed.items[i] == calculus_function(calculus, condition.rule->result);
        cube = (is_true ? algebra_meet : algebra_minus)(calculus->algebra, cube, condition.function);
        *everywhere = aig_and(calculus->algebra->aig, *everywhere, assumed.items[i]);
    }
    return cube;
}

/* Covers the set with such cubes. NO_INDEX if the tree does not determine it. */
static Lit synthesise(Search *search, const Valuation *tree, Lit set)
{
    Calculus *calculus = search->calculus;
    Lit function = LIT_FALSE;
    for (Lit left = set; reasoner_find(calculus->solutions, left);) {
        Lit covered = LIT_FALSE;
        Lit cube = can_go_on(search) ? forcing_cube(search, tree, set, &covered) : NO_INDEX;
        if (cube == NO_INDEX)
            return NO_INDEX;
        function = algebra_join(calculus->algebra, function, cube);
        left = aig_and(calculus->algebra->aig, left, lit_not(covered));
    }
    return function;
}

/* Whether the tree has gained one of the candidates. */
static bool grow(Search *search, uint32_t index, Indices candidates)
{
    Calculus *calculus = search->calculus;
    Valuation *tree = calculus->trees.items[index];
    uint32_t size = tree->tree->members.count;
    Lit root = calculus_function(calculus, tree_root(tree->tree));
    for (uint32_t i = 0; i < candidates.count && !tree->is_absorbed && can_go_on(search); i++) {
        SetId set = candidates.items[i];
        search->work += 4;
        if (clock_function(tree->tree, set) != NO_INDEX ||
            !reasoner_may_imply(calculus->solutions, calculus_function(calculus, set), root))
            continue;
        Lit function = synthesise(search, tree, calculus_function(calculus, set));
        if (function == NO_INDEX)
            continue;
        valuation_give(tree, set, function);
        valuation_propagate(tree);
    }
    enrol(calculus, index, size);
    return tree->tree->members.count > size;
}

static void grow_all(Search *search, Indices candidates)
{
    Calculus *calculus = search->calculus;
    for (uint32_t tree = 0; tree < calculus->trees.count; tree++)
        while (grow(search, tree, candidates))
            note_absorbed(calculus);
}

void calculus_find_trees(Calculus *calculus)
{
    SigClocks *clocks = calculus->clocks;
    plant_all(calculus);
    bool may_share = calculus->constraints.count && calculus->trees.count > 1;
    for (int round = 0; may_share && round < MOST_REPLANTINGS && merge_within_trees(calculus); round++)
        plant_all(calculus);
    Indices all = {0};
    vec_each (member, clocks->everything->members)
        vec_push(calculus->arena, &all, member.set);
    if (calculus->constraints.count) {
        Search search = {calculus, reasoner_work(calculus->solutions) + SEARCH_ALLOWANCE, 0};
        grow_all(&search, calculus->free_sets);
        grow_all(&search, all);
    }
    vec_each (set, all)
        holders(calculus, set)->count = 0;
    uint32_t count = calculus->trees.count;
    calculus->trees.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        Valuation *tree = calculus->trees.items[i];
        if (tree->is_absorbed)
            continue;
        calculus->trees.items[calculus->trees.count++] = tree;
        vec_push(calculus->arena, &clocks->trees, tree->tree);
        enrol(calculus, calculus->trees.count - 1, 0);
    }
}
