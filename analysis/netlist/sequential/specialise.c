/* Carries facts forwards through a flow, and builds a new one without what they decide. */
#include "analysis/netlist/sequential/passes.h"

enum {
    MOST_COPIED_ACTIONS = 4, /* for one test that they save */
    LOOKS_PER_NODE = 8       /* bounds the work of looking ahead, and so the copies */
};

typedef struct Arrival {
    Exit exit;
    struct Arrival *next;
} Arrival;

typedef struct {
    const Facts *facts; /* what holds for all arrivals */
    Arrival *arrivals, *last;
} Meeting;

typedef struct {
    Reasoner reasoner;
    Arena *arena, *scratch;
    const Cfg *old;
    Cfg *flow;
    Meeting *meetings; /* by old node, and then for the end */
    const uint32_t *source_counts;
    uint64_t looks_left;
    Vec(const Facts *) before;
} Specialiser;

static Exit add_action(Specialiser *specialiser, Exit from, const NetStmt *action, const Facts *before)
{
    vec_push(specialiser->scratch, &specialiser->before, before);
    return cfg_add_action(specialiser->arena, specialiser->flow, from, action);
}

static Simplified simplify_decision(const Specialiser *specialiser, const CfgNode *node, const Facts *facts)
{
    return node->kind == NET_TEST ? simplify_condition(&specialiser->reasoner, facts, node->condition)
                                  : simplify_value(&specialiser->reasoner, facts, node->condition);
}

/* Jumping past such a test would cost a reader a goto, and a compiler does it anyway. */
static bool is_bookkeeping(const Specialiser *specialiser, const CfgNode *node)
{
    return node->condition->kind == TERM_VAR &&
           is_temporary(specialiser->reasoner.compilation, node->condition->var);
}

/* A path on its way to an old node. */
typedef struct {
    Exit exit;
    const Facts *facts;
    uint32_t target;
} Path;

/* Takes the path past the next test or store if its own facts decide that, with copies of the actions before.
 */
static bool skip_ahead(Specialiser *specialiser, Path *path)
{
    const NetStmt *copies[MOST_COPIED_ACTIONS];
    uint32_t copy_count = 0;
    const Facts *facts = path->facts;
    for (uint32_t at = path->target; at != CFG_END && specialiser->looks_left > 0;) {
        const CfgNode *node = &specialiser->old->nodes.items[at];
        specialiser->looks_left--;
        if (node->kind == NET_ACTION) {
            if (node->action->kind != NET_ASSIGN && node->action->kind != NET_MARK)
                return false;
            const NetStmt *action = simplify_statement(&specialiser->reasoner, &facts, node->action);
            if (action && copy_count == MOST_COPIED_ACTIONS)
                return false;
            at = node->next.items[0];
            if (action)
                copies[copy_count++] = action;
            if (copy_count > 0)
                continue;
        } else {
            uint32_t branch = decided_branch(node, simplify_decision(specialiser, node, facts).term);
            if (branch == NO_INDEX || is_bookkeeping(specialiser, node))
                return false;
            at = node->next.items[branch];
        }
        for (uint32_t copy = 0; copy < copy_count; copy++)
            path->exit = add_action(specialiser, path->exit, copies[copy], NULL);
        *path = (Path){path->exit, facts, at};
        return true;
    }
    return false;
}

static Meeting *meeting_at(const Specialiser *specialiser, uint32_t node)
{
    return &specialiser->meetings[node == CFG_END ? specialiser->old->nodes.count : node];
}

static void arrive(Specialiser *specialiser, Meeting coming, uint32_t target)
{
    Meeting *meeting = meeting_at(specialiser, target);
    if (!meeting->arrivals) {
        *meeting = coming;
        return;
    }
    meeting->facts = facts_join(&specialiser->reasoner, meeting->facts, coming.facts);
    meeting->last->next = coming.arrivals;
    meeting->last = coming.last;
}

static void send(Specialiser *specialiser, Path path)
{
    if (path.target != CFG_END && specialiser->source_counts[path.target] > 1)
        while (skip_ahead(specialiser, &path)) {
        }
    Arrival *arrival = arena_new(specialiser->scratch, Arrival);
    arrival->exit = path.exit;
    arrive(specialiser, (Meeting){path.facts, arrival, arrival}, path.target);
}

/* Leads the arrivals to the next node that is added. */
static void gather(Specialiser *specialiser, Meeting meeting)
{
    for (const Arrival *arrival = meeting.arrivals; arrival; arrival = arrival->next)
        *arrival->exit = specialiser->flow->nodes.count;
    vec_push(specialiser->scratch, &specialiser->before, meeting.facts);
}

/* For a node that turned out to do nothing. */
static void pass_on(Specialiser *specialiser, Meeting meeting, uint32_t target)
{
    if (meeting.arrivals->next)
        arrive(specialiser, meeting, target);
    else
        send(specialiser, (Path){meeting.arrivals->exit, meeting.facts, target});
}

static void visit_action(Specialiser *specialiser, const CfgNode *node, Meeting meeting)
{
    const Facts *after = meeting.facts;
    const NetStmt *action = simplify_statement(&specialiser->reasoner, &after, node->action);
    if (!action) {
        pass_on(specialiser, meeting, node->next.items[0]);
        return;
    }
    gather(specialiser, meeting);
    Exit exit = cfg_add_action(specialiser->arena, specialiser->flow, NULL, action);
    send(specialiser, (Path){exit, after, node->next.items[0]});
}

static void visit_decision(Specialiser *specialiser, const CfgNode *node, Meeting meeting)
{
    const Reasoner *reasoner = &specialiser->reasoner;
    Simplified decision = simplify_decision(specialiser, node, meeting.facts);
    uint32_t decided = decided_branch(node, decision.term);
    if (decided != NO_INDEX) {
        pass_on(specialiser, meeting, node->next.items[decided]);
        return;
    }
    gather(specialiser, meeting);
    if (node->kind == NET_TEST) {
        Exit exit = cfg_add_test(specialiser->arena, specialiser->flow, NULL, decision.term);
        for (uint32_t branch = 0; branch < 2; branch++) {
            const Facts *facts = facts_assume(reasoner, meeting.facts, decision.term, branch == 0);
            send(specialiser, (Path){&exit[branch], facts, node->next.items[branch]});
        }
        return;
    }
    Range cases = {node->lowest, (int64_t)node->lowest + node->next.count - 1, false};
    cases = range_part(cases, decision.range);
    Exit exit = cfg_add_switch(specialiser->arena, specialiser->flow, NULL, node->condition,
                               (uint32_t)cases.low, (uint32_t)(cases.high - cases.low + 1));
    for (int64_t value = cases.low; value <= cases.high; value++) {
        const Facts *facts =
            facts_put(reasoner, meeting.facts, node->condition->var, range_of_constant(value));
        send(specialiser, (Path){exit++, facts, node->next.items[value - node->lowest]});
    }
}

Specialised specialise(Compilation *compilation, const Cfg *flow, Ranges at_start, bool threads_jumps)
{
    Arena *scratch = compilation->scratch;
    Specialiser specialiser = {.reasoner = reasoner_start(compilation),
                               .arena = compilation->arena,
                               .scratch = scratch,
                               .old = flow,
                               .flow = cfg_new(compilation->arena),
                               .meetings = arena_array(scratch, Meeting, flow->nodes.count + 1),
                               .source_counts = cfg_source_counts(scratch, flow),
                               .looks_left =
                                   threads_jumps ? (uint64_t)LOOKS_PER_NODE * flow->nodes.count : 0};
    vec_reserve(compilation->arena, &specialiser.flow->nodes, flow->nodes.count);
    const Facts *facts = facts_from_ranges(&specialiser.reasoner, at_start);
    send(&specialiser, (Path){&specialiser.flow->start, facts, flow->start});
    for (uint32_t at = 0; at < flow->nodes.count; at++) {
        const CfgNode *node = &flow->nodes.items[at];
        if (!specialiser.meetings[at].arrivals)
            continue;
        if (node->kind == NET_ACTION)
            visit_action(&specialiser, node, specialiser.meetings[at]);
        else
            visit_decision(&specialiser, node, specialiser.meetings[at]);
    }
    Ranges at_end = facts_to_ranges(&specialiser.reasoner, meeting_at(&specialiser, CFG_END)->facts);
    return (Specialised){specialiser.flow, at_end, specialiser.before.items};
}
