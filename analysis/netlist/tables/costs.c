/* Each condition is given a chance by its form. That makes the states a Markov chain, which tells where a
 * region spends its time: one that soon comes to rest, or mostly waits for a rare signal, is best left to its
 * branches. */
#include "analysis/netlist/tables/costs.h"

#include <math.h>

enum {
    COST_OF_DIVISION = 10,
    COST_OF_BRANCH = 2,
    COST_OF_COMPARING_CASES = 6,
    COST_OF_JUMP_TABLE = 16,
    MOST_COMPARED_CASES = 4,
    COST_OF_WRONG_GUESS = 130,
    TICKS_FORESEEN = 64
};

static const double CHANCE_OF_INPUT = 0.35, CHANCE_OF_EVENT = 0.15, CHANCE_OF_EQUALITY = 0.25;
/* In a brief tick the processor still remembers the branches that led to the state. */
static const double SURPRISE_OF_NEW_STATE_IF_BRIEF = 0.3;

double term_cost(const NetTerm *term)
{
    if (term->kind != TERM_OPERATOR)
        return term->kind != TERM_INT;
    double cost = term->op == OP_DIVIDE || term->op == OP_MODULO ? COST_OF_DIVISION : term->op != OP_MULTIPLY;
    vec_each (operand, term->operands)
        cost += term_cost(operand);
    return cost;
}

double node_cost(const CfgNode *node)
{
    if (node->kind == NET_ACTION)
        return 1 + (node->action->op != OP_NONE) + term_cost(node->action->value);
    if (node->kind == NET_TEST || node->next.count == 2)
        return COST_OF_BRANCH + term_cost(node->condition);
    return node->next.count <= MOST_COMPARED_CASES ? COST_OF_COMPARING_CASES : COST_OF_JUMP_TABLE;
}

static double chance(const Explorer *explorer, const NetTerm *condition)
{
    if (condition->kind == TERM_VAR)
        return explorer->last_store[condition->var->index] ? CHANCE_OF_EVENT : CHANCE_OF_INPUT;
    if (condition->op == OP_EQUAL || condition->op == OP_NOT_EQUAL)
        return condition->op == OP_EQUAL ? CHANCE_OF_EQUALITY : 1 - CHANCE_OF_EQUALITY;
    if (condition->op != OP_NOT && condition->op != OP_AND && condition->op != OP_OR)
        return 0.5;
    double left = chance(explorer, condition->operands.items[0]);
    if (condition->op == OP_NOT)
        return 1 - left;
    double right = chance(explorer, condition->operands.items[1]);
    return condition->op == OP_AND ? left * right : left + right - left * right;
}

typedef struct {
    uint32_t from, to; /* combinations; `to` is NO_INDEX if other code decides */
    double chance;
} Move;

/* For one combination, on average. */
typedef struct {
    double cost, wrong_guesses;
} Stay;

typedef struct {
    const Explorer *explorer;
    const Section *section;
    Arena *arena;
    Vec(Move) moves;
    Stay *stays;
} Chain;

static uint32_t next_combination(const Section *section, const Decision *leaf)
{
    if (section->fused)
        return (uint32_t)leaf->values[0]->integer - 1;
    for (uint32_t at = 0; section->keys.count == 1 && at < section->results.count; at++) {
        Key key = section->keys.items[0];
        const NetTerm *value = leaf->values[at];
        /* A thread that has ended is started again from outside. */
        if (section->results.items[at] == key.var && value->kind == TERM_INT && value->integer != 0)
            return (uint32_t)value->integer - key.lowest < key.count ? (uint32_t)value->integer - key.lowest
                                                                     : NO_INDEX;
    }
    return NO_INDEX;
}

static void add_tree(Chain *chain, uint32_t from, const Decision *tree, double reached)
{
    Stay *stay = &chain->stays[from];
    if (tree->condition) {
        double holds = chance(chain->explorer, tree->condition);
        stay->wrong_guesses += reached * fmin(holds, 1 - holds);
        add_tree(chain, from, tree->branch[0], reached * holds);
        add_tree(chain, from, tree->branch[1], reached * (1 - holds));
        return;
    }
    uint32_t to = next_combination(chain->section, tree);
    bool is_brief = chain->explorer->reasoner.compilation->program->is_brief;
    if (to != from && to != NO_INDEX)
        stay->wrong_guesses += reached * (is_brief ? SURPRISE_OF_NEW_STATE_IF_BRIEF : 1);
    stay->cost += reached * tree->cost;
    for (uint32_t at = chain->moves.count; at-- > 0 && chain->moves.items[at].from == from;)
        if (chain->moves.items[at].to == to) {
            chain->moves.items[at].chance += reached;
            return;
        }
    vec_push(chain->arena, &chain->moves, (Move){from, to, reached});
}

/* The share of the time that is spent in each combination. */
static const double *shares(const Chain *chain)
{
    uint32_t count = chain->section->trees.count;
    double *share = arena_array(chain->arena, double, count);
    double *next = arena_array(chain->arena, double, count);
    double restarted = 1;
    for (uint32_t tick = 0;; tick++) {
        /* Half stays, so that a cycle of states evens out. */
        for (uint32_t at = 0; at < count; at++) {
            share[at] = share[at] / 2 + next[at] + restarted / count;
            next[at] = 0;
        }
        if (tick == TICKS_FORESEEN)
            return share;
        restarted = 0;
        vec_each (move, chain->moves)
            *(move.to == NO_INDEX ? &restarted : &next[move.to]) += share[move.from] / 2 * move.chance;
    }
}

double branching_cost(const Explorer *explorer, const Section *section)
{
    Arena *arena = explorer->reasoner.arena;
    Chain chain = {explorer, section, arena, {0}, arena_array(arena, Stay, section->trees.count)};
    for (uint32_t at = 0; at < section->trees.count; at++)
        add_tree(&chain, at, section->trees.items[at], 1);
    const double *share = shares(&chain);
    Stay usual = {0};
    for (uint32_t at = 0; at < section->trees.count; at++) {
        usual.cost += share[at] * chain.stays[at].cost;
        usual.wrong_guesses += share[at] * chain.stays[at].wrong_guesses;
    }
    return sqrt(usual.cost * (usual.cost + COST_OF_WRONG_GUESS * usual.wrong_guesses));
}
