#include "analysis/scchart/model/copy.h"

#include "analysis/base/map.h"
#include "analysis/scchart/model/make.h"
#include "analysis/scchart/model/rewrite.h"

typedef struct {
    Rewriter rewriter;
    Map copies; /* of variables and states */
} Copier;

Action *copy_action(Arena *arena, const Action *action)
{
    Action *copy = arena_copy(arena, action, sizeof *action);
    copy->effects = (Stmts){0};
    vec_reserve(arena, &copy->effects, action->effects.count);
    vec_append(arena, &copy->effects, action->effects);
    return copy;
}

static void copy_scope(Copier *copier, Scope *scope, Scope *parent)
{
    Arena *arena = copier->rewriter.arena;
    const Scope original = *scope;
    scope->parent = parent;
    scope->vars = (Vars){0};
    scope->actions = (Actions){0};
    vec_each (var, original.vars) {
        Var *copy = arena_copy(arena, var, sizeof *var);
        copy->scope = scope;
        copy->source = var->source || var->is_generated ? var->source : var;
        copy->sizes = (Exprs){0};
        vec_append(arena, &copy->sizes, var->sizes);
        map_put(arena, &copier->copies, var, copy);
        vec_push(arena, &scope->vars, copy);
    }
    vec_each (action, original.actions)
        vec_push(arena, &scope->actions, copy_action(arena, action));
}

static State *copy_structure(Copier *copier, const State *state, Region *parent);

static Region *copy_region(Copier *copier, const Region *region, State *parent)
{
    Arena *arena = copier->rewriter.arena;
    Region *copy = arena_copy(arena, region, sizeof *region);
    copy_scope(copier, &copy->scope, &parent->scope);
    copy->states = (States){0};
    vec_reserve(arena, &copy->states, region->states.count);
    vec_each (state, region->states)
        vec_push(arena, &copy->states, copy_structure(copier, state, copy));
    for (uint32_t i = 0; i < region->states.count; i++)
        vec_each (transition, region->states.items[i]->transitions) {
            Action *twin = copy_action(arena, transition);
            twin->target = map_get(&copier->copies, transition->target);
            if (twin->target)
                vec_push(arena, &copy->states.items[i]->transitions, twin);
        }
    return copy;
}

static State *copy_structure(Copier *copier, const State *state, Region *parent)
{
    Arena *arena = copier->rewriter.arena;
    State *copy = arena_copy(arena, state, sizeof *state);
    map_put(arena, &copier->copies, state, copy);
    copy_scope(copier, &copy->scope, parent ? &parent->scope : NULL);
    copy->source = state->source || state->scope.origin.rule ? state->source : state;
    copy->transitions = (Actions){0};
    copy->regions = (Regions){0};
    vec_each (region, state->regions)
        vec_push(arena, &copy->regions, copy_region(copier, region, copy));
    return copy;
}

static Expr *follow_copies(Rewriter *rewriter, Expr *expr)
{
    Expr *result = rewrite_children(rewriter, expr);
    Var *copy = expr->kind == EXPR_REF ? map_get(&((Copier *)rewriter)->copies, expr->var) : NULL;
    if (copy) {
        result = result == expr ? make_expr_like(rewriter->arena, expr) : result;
        result->var = copy;
    }
    return result;
}

State *copy_state(Arena *arena, const State *state, Region *parent)
{
    Copier copier = {.rewriter = {.arena = arena, .expr = follow_copies}};
    State *copy = copy_structure(&copier, state, parent);
    rewrite_state(&copier.rewriter, copy);
    return copy;
}
