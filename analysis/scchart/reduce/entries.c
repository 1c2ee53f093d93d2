/* Entry actions run in sequence, in the enclosing thread, before anything else of their state. */
#include "analysis/scchart/reduce/sequence.h"
#include "analysis/scchart/reduce/steps.h"

Stmts sequence_actions(Arena *arena, Actions actions)
{
    Stmts stmts = {0};
    vec_each (action, actions) {
        if (!action->trigger) {
            vec_append(arena, &stmts, action->effects);
            continue;
        }
        Stmt *guarded = make_stmt(arena, STMT_IF, action->origin);
        guarded->value = action->trigger;
        guarded->parts->body = action->effects;
        vec_push(arena, &stmts, guarded);
    }
    return stmts;
}

static bool is_entry(const Action *action)
{
    return action->kind == ACTION_ENTRY;
}

static void reduce_state(Reduction *reduction, State *state)
{
    state->prologue =
        sequence_actions(reduction->arena, take_actions(reduction->arena, &state->scope, is_entry));
}

void reduce_entries(Reduction *reduction)
{
    reduction_each_state(reduction, reduction->root, reduce_state);
}
