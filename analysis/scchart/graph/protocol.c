#include "analysis/scchart/graph/protocol.h"

#include "analysis/scchart/graph/accesses.h"

/* A call counts as `=`. */
static Operator operator_of(const FlowNode *node)
{
    return node->kind == FLOW_ACTION ? node->stmt->op : OP_NONE;
}

static bool operators_commute(const FlowNode *a, const FlowNode *b)
{
    Operator left = operator_of(a);
    Operator right = operator_of(b);
    return (left == OP_SUBTRACT ? OP_ADD : left) == (right == OP_SUBTRACT ? OP_ADD : right);
}

static bool are_confluent(const FlowNode *a, const FlowNode *b)
{
    if (a->kind != FLOW_ACTION || b->kind != FLOW_ACTION || a->stmt->op != b->stmt->op)
        return false;
    return a->stmt->op != OP_NONE || expr_equal(a->stmt->value, b->stmt->value);
}

bool shared_clauses(const DataAccess *a, const DataAccess *b, Clause *of_a, Clause *of_b)
{
    if (!a->clauses || !b->clauses)
        return false;
    vec_each (left, *a->clauses)
        vec_each (right, *b->clauses)
            if (left.object->var == right.object->var) {
                *of_a = left;
                *of_b = right;
                return true;
            }
    return false;
}

static bool is_commuting(Clause clause)
{
    const Declaration *declaration = clause.object->var->declaration;
    return declaration && clause.priority >= 0 && (uint32_t)clause.priority < declaration->commuting.count &&
           declaration->commuting.items[clause.priority];
}

static Relation relate_at_priority(const FlowNode *a, const FlowNode *b, bool a_reads, bool b_reads,
                                   Clause clause)
{
    /* KIELER takes priority 1 for its own class of updates. */
    if (clause.priority == 1 && a->kind == FLOW_ACTION && b->kind == FLOW_ACTION && !operators_commute(a, b))
        return RELATION_CONFLICT;
    if (is_commuting(clause) || (a_reads && b_reads))
        return RELATION_FREE;
    if (a_reads || b_reads)
        return a_reads ? RELATION_BEFORE : RELATION_AFTER;
    return are_confluent(a, b) ? RELATION_FREE : RELATION_CONFLICT;
}

Relation relate(const Flow *flow, Placed a, Placed b)
{
    const FlowNode *left = flow_node(flow, a.node);
    const FlowNode *right = flow_node(flow, b.node);
    AccessMode mode = a.access->mode;
    Clause of_a;
    Clause of_b;
    if (shared_clauses(a.access, b.access, &of_a, &of_b)) {
        if (of_a.priority != of_b.priority)
            return of_a.priority < of_b.priority ? RELATION_BEFORE : RELATION_AFTER;
        return relate_at_priority(left, right, mode == ACCESS_READ, b.access->mode == ACCESS_READ, of_a);
    }
    if (mode != b.access->mode)
        return mode < b.access->mode ? RELATION_BEFORE : RELATION_AFTER;
    /* A callee is written only for the sake of clauses. */
    if (mode == ACCESS_READ || ref_last(a.access->ref)->var->kind >= VAR_METHOD)
        return RELATION_FREE;
    bool agree = mode == ACCESS_WRITE ? are_confluent(left, right) : operators_commute(left, right);
    return agree ? RELATION_FREE : RELATION_CONFLICT;
}

Pairings scheduled_pairings(const Concurrency *concurrency)
{
    Pairings pairings = {0};
    vec_each (run, concurrency->scheduled)
        for (uint32_t i = 0; i < run.count; i++) {
            Placed a = run.items[i];
            arena_poll(concurrency->flow->arena);
            for (uint32_t j = 0; a.access->clauses && j < run.count; j++) {
                Placed b = run.items[j];
                if ((b.access->clauses && j <= i) || !accesses_meet(a.access, b.access) ||
                    !are_concurrent(concurrency, a.thread, b.thread))
                    continue;
                Relation relation = relate(concurrency->flow, a, b);
                if (relation != RELATION_FREE)
                    vec_push(concurrency->flow->arena, &pairings, (Pairing){a, b, relation});
            }
        }
    return pairings;
}
