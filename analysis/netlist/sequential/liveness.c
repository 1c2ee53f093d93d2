/* Which values of private variables are still needed, and the removal of code that computes no such value. */
#include "analysis/netlist/sequential/passes.h"

typedef struct {
    Compilation *compilation;
    const Cfg *flow;
    Tries tries;
    const Trie **live; /* by node, and then for the end */
    uint32_t
        *first_needed; /* by node: itself, or if it does nothing of use, the node that follows in its place */
    bool trusts_stores; /* every store counts as needed */
} Liveness;

static bool is_removable(const Compilation *compilation, const NetVar *var)
{
    return var->storage == STORAGE_PRIVATE && is_in_view(compilation, var);
}

static const Trie *live_at(const Liveness *liveness, uint32_t node)
{
    return liveness->live[node == CFG_END ? liveness->flow->nodes.count : node];
}

static uint32_t first_needed(const Liveness *liveness, uint32_t node)
{
    return node == CFG_END ? CFG_END : liveness->first_needed[node];
}

static bool is_useless(const Liveness *liveness, const CfgNode *node, const Trie *live)
{
    if (node->kind == NET_ACTION) {
        const NetVar *var = assigned_var(node->action);
        return var && !liveness->trusts_stores && is_removable(liveness->compilation, var) &&
               !trie_get(liveness->tries, live, var->index);
    }
    vec_each (next, node->next)
        if (first_needed(liveness, next) != first_needed(liveness, node->next.items[0]))
            return false;
    return true;
}

static void visit(Liveness *liveness, uint32_t at)
{
    const CfgNode *node = &liveness->flow->nodes.items[at];
    Accesses *accesses = &liveness->compilation->accesses;
    const Trie *live = NULL;
    vec_each (next, node->next)
        live = trie_union(liveness->tries, live, live_at(liveness, next));
    cfg_node_accesses(node, accesses);
    liveness->first_needed[at] = at;
    if (!accesses->has_effect && is_useless(liveness, node, live)) {
        liveness->first_needed[at] = first_needed(liveness, node->next.items[0]);
        liveness->live[at] = live;
        return;
    }
    /* An update needs the old value only if the new one is needed, so it changes nothing here. */
    const NetVar *replaced =
        node->kind == NET_ACTION && node->action->op == OP_NONE ? assigned_var(node->action) : NULL;
    if (replaced && is_removable(liveness->compilation, replaced))
        live = trie_put(liveness->tries, live, replaced->index, NULL);
    vec_each (var, accesses->reads)
        if (is_removable(liveness->compilation, var))
            live = trie_add(liveness->tries, live, var->index);
    liveness->live[at] = live;
}

/* Without `is_read_later` it is not known yet which stores later ticks need. */
static Liveness analyse(Compilation *compilation, const Cfg *flow, const bool *is_read_later)
{
    Arena *scratch = compilation->scratch;
    uint32_t count = flow->nodes.count;
    Liveness liveness = {.compilation = compilation,
                         .flow = flow,
                         .tries = reasoner_start(compilation).tries,
                         .live = arena_array(scratch, const Trie *, count + 1),
                         .first_needed = arena_array(scratch, uint32_t, count),
                         .trusts_stores = !is_read_later};
    vec_each (var, compilation->program->vars)
        if (is_read_later && !is_temporary(compilation, var) && is_read_later[var->index])
            liveness.live[count] = trie_add(liveness.tries, liveness.live[count], var->index);
    for (uint32_t node = count; node-- > 0;)
        visit(&liveness, node);
    return liveness;
}

bool *read_on_entry(Compilation *compilation, const Cfg *flow)
{
    Liveness liveness = analyse(compilation, flow, NULL);
    Indices live = {0};
    trie_difference(liveness.tries, live_at(&liveness, flow->start), NULL, &live);
    bool *is_read = arena_array(compilation->arena, bool, compilation->program->vars.count);
    vec_each (var, live)
        is_read[var] = true;
    return is_read;
}

const Trie **live_variables(Compilation *compilation, const Cfg *flow, const bool *is_read_later)
{
    return analyse(compilation, flow, is_read_later).live;
}

Cfg *remove_dead_code(Compilation *compilation, const Cfg *flow, const bool *is_read_later)
{
    Arena *scratch = compilation->scratch;
    Liveness liveness = analyse(compilation, flow, is_read_later);
    Cfg bypassed = {.start = first_needed(&liveness, flow->start)};
    vec_reserve(scratch, &bypassed.nodes, flow->nodes.count);
    vec_each (node, flow->nodes) {
        node.next.items = arena_copy(scratch, node.next.items, node.next.count * sizeof *node.next.items);
        for (uint32_t branch = 0; branch < node.next.count; branch++)
            node.next.items[branch] = first_needed(&liveness, node.next.items[branch]);
        vec_push(scratch, &bypassed.nodes, node);
    }
    return cfg_sorted(compilation->arena, scratch, &bypassed);
}
