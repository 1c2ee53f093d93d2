/* Variables get their initial values each time their state is entered, ahead of its entry actions. */
#include "analysis/scchart/reduce/steps.h"

static const Rule INITIAL_VALUE = {"the declaration", "gives its variable the initial value", NULL};

static bool starts_as_zero(const Var *var)
{
    const char *name = var->member_name ? var->member_name : var->name;
    return var->kind == VAR_DATA && !var->is_generated && !var->is_input && var->type != TYPE_HOST &&
           name[0] != '_';
}

static void initialise(Arena *arena, Var *var, Stmts *stmts)
{
    Origin origin = {var->origin.span, var->origin.rule ? var->origin.rule : &INITIAL_VALUE};
    if (var->initial && var->initial->kind == EXPR_SEQUENCE)
        vec_append(arena, stmts, var->initial->body);
    else if (var->initial)
        vec_push(arena, stmts, make_set(arena, var, var->initial, origin));
    else if (var->kind == VAR_SIGNAL && !var->is_input)
        vec_push(arena, stmts, make_set_bool(arena, var, false, origin));
    else if (starts_as_zero(var))
        vec_push(arena, stmts, make_set(arena, var, make_zero(arena, var->type, origin.span), origin));
}

static void reduce_state(Reduction *reduction, State *state)
{
    Arena *arena = reduction->arena;
    Stmts stmts = {0};
    vec_each (var, state->scope.vars)
        /* The chart's inputs get theirs on reset, so that the host's first values win. */
        if ((var->kind == VAR_DATA || var->kind == VAR_SIGNAL || var->kind == VAR_INSTANCE) &&
            (!var->is_input || state->scope.parent))
            initialise(arena, var, &stmts);
    if (!stmts.count)
        return;
    Action *entry = make_action(arena, ACTION_ENTRY, DELAY_DEFAULT, NULL, stmts.items[0]->origin);
    entry->effects = stmts;
    vec_insert(arena, &state->scope.actions, 0, entry);
}

void reduce_initial_values(Reduction *reduction)
{
    reduction_each_state(reduction, reduction->root, reduce_state);
}
