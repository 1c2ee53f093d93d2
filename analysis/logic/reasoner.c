#include "analysis/logic/reasoner.h"

#include "analysis/logic/window.h"

/* A word holds 64 samples. The solver's solutions take turns in the last word. */
enum { WORDS = 5, FOUND = WORDS - 1 };
enum { REDRAWING_ROUNDS = 24, REPAIR_ROUNDS = 48 };
enum { WORK_OF_WINDOW = 60, WORK_OF_REFUTATION = 1000, WORK_OF_SOLUTION_BY_NODE = 6 };

typedef struct {
    uint32_t latest_input; /* that it depends on */
    Lit simplest;          /* NO_INDEX until it is asked for */
    bool is_bound;         /* a fact depends on it */
    bool is_switch;
    bool can_be[2]; /* some solution is known to make it true, false */
} Known;

struct Reasoner {
    Aig *aig;
    Lits facts;
    Deadline deadline;
    Sat *sat;
    Vec(Known) known; /* by node, like the two that follow */
    Vec(uint64_t) samples[WORDS], tables;
    uint64_t valid[WORDS]; /* the samples that meet the facts */
    uint64_t seed, work;
    uint32_t lane; /* of the latest solution */
    Map by_signature, proved_equal;
    bool gave_up;
};

/* Some words favour true, since long conjunctions are the rare cases. */
static uint64_t draw(Reasoner *reasoner, int word)
{
    uint64_t bits = aig_draw_word(&reasoner->seed);
    for (int more = word == 2 ? 1 : word == 3 ? 3 : 0; more; more--)
        bits |= aig_draw_word(&reasoner->seed);
    return bits;
}

static void note_samples(Reasoner *reasoner, uint32_t node, int word)
{
    uint64_t bits = reasoner->samples[word].items[node];
    reasoner->known.items[node].can_be[0] |= (bits & reasoner->valid[word]) != 0;
    reasoner->known.items[node].can_be[1] |= (~bits & reasoner->valid[word]) != 0;
}

static void catch_up(Reasoner *reasoner)
{
    Arena *arena = reasoner->aig->arena;
    for (uint32_t index = reasoner->known.count; index < reasoner->aig->nodes.count; index++) {
        const AigNode *node = &reasoner->aig->nodes.items[index];
        Known known = {.latest_input = index, .simplest = NO_INDEX};
        if (node->kind == AIG_GATE) {
            uint32_t left = reasoner->known.items[lit_node(node->left)].latest_input;
            uint32_t right = reasoner->known.items[lit_node(node->right)].latest_input;
            known.latest_input = left > right ? left : right;
        }
        vec_push(arena, &reasoner->known, known);
        vec_push(arena, &reasoner->tables, 0);
        for (int word = 0; word < WORDS; word++) {
            const uint64_t *values = reasoner->samples[word].items;
            vec_push(arena, &reasoner->samples[word],
                     node->kind == AIG_GATE ? lit_value(values, node->left) & lit_value(values, node->right)
                     : index                ? draw(reasoner, word)
                                            : 0);
            note_samples(reasoner, index, word);
        }
    }
}

/* Spreads `blame`, by node, from the facts to the inputs. Gives the samples that break a fact. */
static uint64_t spread_blame(const Reasoner *reasoner, const uint64_t *values, uint64_t *blame)
{
    const Aig *aig = reasoner->aig;
    memset(blame, 0, aig->nodes.count * sizeof *blame);
    uint64_t broken = 0;
    vec_each (fact, reasoner->facts) {
        uint64_t failed = values ? ~lit_value(values, fact) : 1;
        blame[lit_node(fact)] |= failed;
        broken |= failed;
    }
    for (uint32_t index = aig->nodes.count; broken && index--;)
        if (blame[index] && aig->nodes.items[index].kind == AIG_GATE) {
            blame[lit_node(aig->nodes.items[index].left)] |= blame[index];
            blame[lit_node(aig->nodes.items[index].right)] |= blame[index];
        }
    return broken;
}

/* Draws the inputs of each broken fact again, as Moser and Tardos do; at last it turns their switches off. */
static void repair(Reasoner *reasoner, int word)
{
    uint64_t *values = reasoner->samples[word].items;
    uint64_t *blame = reasoner->tables.items;
    for (int round = 0;; round++) {
        reasoner->valid[word] = ~spread_blame(reasoner, values, blame);
        if (!~reasoner->valid[word] || round == REPAIR_ROUNDS)
            return;
        vec_each (input, reasoner->aig->inputs) {
            uint32_t node = lit_node(input);
            if (blame[node] && !reasoner->known.items[node].is_switch)
                values[node] ^= aig_draw_word(&reasoner->seed) & blame[node];
            else if (round >= REDRAWING_ROUNDS)
                values[node] &= ~blame[node];
        }
        aig_evaluate(reasoner->aig, values);
    }
}

Reasoner *reasoner_new(Aig *aig, Lits facts, Lits switches, Deadline deadline)
{
    Reasoner *reasoner = arena_new(aig->arena, Reasoner);
    *reasoner = (Reasoner){.aig = aig, .facts = facts, .deadline = deadline};
    catch_up(reasoner);
    vec_each (input, switches)
        reasoner->known.items[lit_node(input)].is_switch = true;
    spread_blame(reasoner, NULL, reasoner->tables.items);
    for (uint32_t node = 0; node < aig->nodes.count; node++)
        reasoner->known.items[node].is_bound = reasoner->tables.items[node];
    for (int word = 0; word < WORDS; word++) {
        repair(reasoner, word);
        for (uint32_t node = 0; node < aig->nodes.count; node++)
            note_samples(reasoner, node, word);
    }
    return reasoner;
}

static bool *can_hold(const Reasoner *reasoner, Lit lit)
{
    return &reasoner->known.items[lit_node(lit)].can_be[lit_is_negated(lit)];
}

static uint64_t samples_of(const Reasoner *reasoner, int word, Lit lit)
{
    return lit_value(reasoner->samples[word].items, lit) & reasoner->valid[word];
}

/* If all leaves but one are free inputs on which that one does not depend, the node of that one; 0 if all
 * are; else NO_INDEX. The leaves can then take every combination of the values that each can take. */
static uint32_t only_tied_leaf(const Reasoner *reasoner, const Window *window)
{
    uint32_t tied = 0;
    uint32_t earliest_free = NO_INDEX;
    for (uint32_t i = 0; i < window->leaf_count; i++) {
        uint32_t leaf = window->leaves[i];
        if (reasoner->aig->nodes.items[leaf].kind != AIG_GATE && !reasoner->known.items[leaf].is_bound)
            earliest_free = leaf < earliest_free ? leaf : earliest_free;
        else if (tied)
            return NO_INDEX;
        else
            tied = leaf;
    }
    return reasoner->known.items[tied].latest_input < earliest_free ? tied : NO_INDEX;
}

static uint64_t difference_in(Reasoner *reasoner, const Window *window, Lit a, Lit b)
{
    window_evaluate(window, reasoner->aig, reasoner->tables.items);
    return lit_value(reasoner->tables.items, a) ^ lit_value(reasoner->tables.items, b);
}

static bool differ_in_window(Reasoner *reasoner, Lit a, Lit b)
{
    for (Window window = window_open(a, b); window_widen(&window, reasoner->aig);) {
        uint32_t tied =
            window.leaf_count <= WINDOW_TABLE_LEAVES ? only_tied_leaf(reasoner, &window) : NO_INDEX;
        if (tied == NO_INDEX)
            continue;
        uint64_t difference = difference_in(reasoner, &window, a, b);
        for (Lit phase = 2 * tied; phase <= 2 * tied + 1; phase++)
            if (*can_hold(reasoner, phase) && difference & lit_value(reasoner->tables.items, phase))
                return true;
    }
    return false;
}

static bool is_known_to_differ(Reasoner *reasoner, Lit a, Lit b)
{
    const AigNode *node = aig_node(reasoner->aig, a);
    if (b == LIT_FALSE && (*can_hold(reasoner, a) || (node->kind == AIG_GATE && lit_is_negated(a) &&
                                                      (*can_hold(reasoner, lit_not(node->left)) ||
                                                       *can_hold(reasoner, lit_not(node->right))))))
        return true;
    for (int word = 0; word < WORDS; word++)
        if (samples_of(reasoner, word, a) != samples_of(reasoner, word, b))
            return true;
    reasoner->work += WORK_OF_WINDOW;
    return differ_in_window(reasoner, a, b);
}

SatResult reasoner_glance(Reasoner *reasoner, Lit a, Lit b)
{
    catch_up(reasoner);
    reasoner->work++;
    if (a == b || map_find(&reasoner->proved_equal, a, b).number)
        return SAT_UNSATISFIABLE;
    if (is_known_to_differ(reasoner, a, b)) {
        *can_hold(reasoner, a) |= b == LIT_FALSE;
        return SAT_SATISFIABLE;
    }
    Window window = window_widest(reasoner->aig, a, b);
    return difference_in(reasoner, &window, a, b) ? SAT_UNKNOWN : SAT_UNSATISFIABLE;
}

Sat *reasoner_solver(Reasoner *reasoner)
{
    if (!reasoner->sat) {
        reasoner->sat = sat_new(reasoner->aig, SAT_MANY_EASY_QUERIES, reasoner->deadline);
        vec_each (fact, reasoner->facts)
            sat_assert(reasoner->sat, fact);
    }
    return reasoner->sat;
}

bool reasoner_find(Reasoner *reasoner, Lit lit)
{
    catch_up(reasoner);
    reasoner->work += WORK_OF_REFUTATION;
    SatResult result =
        deadline_has_passed(reasoner->deadline) ? SAT_UNKNOWN : sat_check(reasoner_solver(reasoner), lit);
    reasoner->gave_up |= result == SAT_UNKNOWN;
    if (result != SAT_SATISFIABLE)
        return false;
    reasoner->lane = (reasoner->lane + 1) % 64;
    uint64_t bit = (uint64_t)1 << reasoner->lane;
    uint64_t *values = reasoner->samples[FOUND].items;
    vec_each (input, reasoner->aig->inputs)
        values[lit_node(input)] =
            (values[lit_node(input)] & ~bit) | (sat_value(reasoner->sat, input) ? bit : 0);
    aig_evaluate(reasoner->aig, values);
    reasoner->valid[FOUND] |= bit;
    for (uint32_t node = 0; node < reasoner->known.count; node++)
        note_samples(reasoner, node, FOUND);
    reasoner->work += (uint64_t)WORK_OF_SOLUTION_BY_NODE * reasoner->known.count;
    return true;
}

bool reasoner_value(const Reasoner *reasoner, Lit lit)
{
    return samples_of(reasoner, FOUND, lit) >> reasoner->lane & 1;
}

bool reasoner_differ(Reasoner *reasoner, Lit a, Lit b)
{
    SatResult result = reasoner_glance(reasoner, a, b);
    if (result != SAT_UNKNOWN)
        return result == SAT_SATISFIABLE;
    if (reasoner_find(reasoner, aig_xor(reasoner->aig, a, b)))
        return true;
    map_entry(reasoner->aig->arena, &reasoner->proved_equal, a, b)->number = true;
    return false;
}

uint64_t reasoner_signature(Reasoner *reasoner, Lit lit)
{
    catch_up(reasoner);
    uint64_t signature = 0;
    for (int word = 0; word < FOUND; word++) {
        signature ^= samples_of(reasoner, word, lit);
        signature = aig_draw_word(&signature);
    }
    return signature;
}

bool reasoner_may_imply(Reasoner *reasoner, Lit a, Lit b)
{
    catch_up(reasoner);
    reasoner->work++;
    for (int word = 0; word < WORDS; word++)
        if (samples_of(reasoner, word, a) & ~samples_of(reasoner, word, b))
            return false;
    return true;
}

/* The earliest node of its own window, or the constant, that has its truth table. */
static Lit simplest_nearby(Reasoner *reasoner, Lit lit)
{
    Window window = window_widest(reasoner->aig, lit, LIT_FALSE);
    uint64_t table = difference_in(reasoner, &window, lit, LIT_FALSE);
    if (!table || !~table)
        return table ? LIT_TRUE : LIT_FALSE;
    for (uint32_t i = 0; i < window.gate_count + window.leaf_count; i++) {
        uint32_t node = i < window.gate_count ? window.gates[i] : window.leaves[i - window.gate_count];
        uint64_t other = reasoner->tables.items[node];
        if (node < lit_node(lit) && (other == table || other == ~table))
            lit = lit_not_if(2 * node, other != table);
    }
    return lit;
}

static Lit simplest_by_signature(Reasoner *reasoner, Lit lit)
{
    uint64_t signature = reasoner_signature(reasoner, lit);
    MapValue *alike =
        map_entry(reasoner->aig->arena, &reasoner->by_signature, (uint32_t)signature, (signature >> 32) | 1);
    Lit earlier = (Lit)alike->number;
    if (earlier && earlier < lit) {
        Window window = window_widest(reasoner->aig, lit, earlier);
        if (!difference_in(reasoner, &window, lit, earlier))
            return earlier;
    }
    alike->number = lit;
    return lit;
}

Lit reasoner_simplest(Reasoner *reasoner, Lit lit)
{
    catch_up(reasoner);
    if (aig_node(reasoner->aig, lit)->kind != AIG_GATE)
        return lit;
    Lit *simplest = &reasoner->known.items[lit_node(lit)].simplest;
    if (*simplest == NO_INDEX) {
        Lit found = simplest_nearby(reasoner, lit);
        found = found == lit ? simplest_by_signature(reasoner, lit) : reasoner_simplest(reasoner, found);
        *simplest = lit_not_if(found, lit_is_negated(lit));
    }
    return lit_not_if(*simplest, lit_is_negated(lit));
}

uint64_t reasoner_work(const Reasoner *reasoner)
{
    return reasoner->work;
}

bool reasoner_gave_up(const Reasoner *reasoner)
{
    return reasoner->gave_up;
}
