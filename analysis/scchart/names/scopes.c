#include "analysis/scchart/names/tables.h"

ScopeNames *scope_names(Arena *arena, Scope *scope)
{
    if (!scope->names)
        scope->names = arena_new(arena, ScopeNames);
    return scope->names;
}

void scope_declare(Arena *arena, Scope *scope, const void *key, uintptr_t space, void *declared)
{
    if (!key)
        return;
    MapValue *entry = map_entry(arena, &scope_names(arena, scope)->table, (uintptr_t)key, space);
    if (!entry->pointer)
        entry->pointer = declared;
}

static States ancestors_of(const Scope *scope)
{
    return scope->names ? scope->names->ancestors : (States){0};
}

static Var *find_inherited(const Scope *scope, Name name, uintptr_t space)
{
    States ancestors = ancestors_of(scope);
    vec_each (base, ancestors) {
        Var *var = scope_entry(&base->scope, name, space).pointer;
        if (var && var_is_inheritable(var))
            return var;
    }
    return NULL;
}

static Var *find_member(const Scope *scope, Name name, uintptr_t space)
{
    Var *var = scope_entry(scope, name, space).pointer;
    return var ? var : find_inherited(scope, name, space);
}

static Var *find_outwards(const Scope *scope, Name name, uintptr_t space)
{
    for (; scope; scope = scope->parent) {
        Var *var = scope->names ? find_member(scope, name, space) : NULL;
        if (var)
            return var;
    }
    return NULL;
}

Var *scope_lookup(const Scope *scope, Name name)
{
    return find_outwards(scope, name, SPACE_VALUE);
}

Var *scope_lookup_method(const Scope *scope, Name name, uint32_t arity)
{
    return find_outwards(scope, name, SPACE_METHOD + arity);
}

Var *scope_own(const Scope *scope, Name name)
{
    return scope_entry(scope, name, SPACE_VALUE).pointer;
}

Var *scope_own_method(const Scope *scope, Name name, uint32_t arity)
{
    return scope_entry(scope, name, SPACE_METHOD + arity).pointer;
}

Var *scope_inherited(const Scope *scope, Name name)
{
    return find_inherited(scope, name, SPACE_VALUE);
}

Var *scope_inherited_method(const Scope *scope, Name name, uint32_t arity)
{
    return find_inherited(scope, name, SPACE_METHOD + arity);
}

Var *scope_member(const Scope *scope, Name name)
{
    return find_member(scope, name, SPACE_VALUE);
}

Var *scope_method(const Scope *scope, Name name, uint32_t arity)
{
    return find_member(scope, name, SPACE_METHOD + arity);
}

static uintptr_t space_of(const Var *var)
{
    return var->kind == VAR_METHOD ? SPACE_METHOD + method_arity(var) : SPACE_VALUE;
}

/* Appends what the scope declares or inherits, hidden or not. */
static void list_declared(Arena *arena, const Scope *scope, Vars *list)
{
    vec_append(arena, list, scope->vars);
    if (scope->kind == SCOPE_STATE)
        vec_append(arena, list, ((const State *)scope)->generics);
    if (scope->kind == SCOPE_REGION && ((const Region *)scope)->counter)
        vec_push(arena, list, ((const Region *)scope)->counter);
    States ancestors = ancestors_of(scope);
    vec_each (base, ancestors)
        vec_append(arena, list, base->scope.vars);
}

Vars scope_visible(Arena *arena, const Scope *scope)
{
    Vars declared = {0};
    for (const Scope *outer = scope; outer; outer = outer->parent)
        list_declared(arena, outer, &declared);
    Vars visible = {0};
    vec_each (var, declared)
        if (find_outwards(scope, var->name, space_of(var)) == var)
            vec_push(arena, &visible, var);
    return visible;
}

bool scope_is_uncertain(const Scope *scope)
{
    for (; scope; scope = scope->parent) {
        if (scope->is_damaged || (scope->names && scope->names->has_unknown_base))
            return true;
        States ancestors = ancestors_of(scope);
        vec_each (base, ancestors)
            if (base->scope.is_damaged || base->scope.names->has_unknown_base)
                return true;
    }
    return false;
}

Scope *var_members(const Var *var)
{
    if (var->kind == VAR_INSTANCE || var->kind == VAR_ENUM)
        return var->class ? &var->class->scope : NULL;
    if (!var->use)
        return NULL;
    if (var->use->var && var->use->var->kind == VAR_CLASS)
        return &var->use->var->class->scope;
    State *chart = use_chart(var->use);
    return chart ? &chart->scope : NULL;
}

bool member_is_accessible(const Scope *owner, const Var *member, bool in_dataflow)
{
    if (owner->kind != SCOPE_STATE)
        return var_is_public(member);
    if (member->kind == VAR_METHOD || member->scope != owner)
        return member->kind != VAR_GENERIC;
    return in_dataflow ? member->is_input || member->is_output
                       : var_is_public(member) && member->kind != VAR_GENERIC;
}

Vars members_visible(Arena *arena, const Scope *owner, bool in_dataflow)
{
    Vars declared = {0};
    list_declared(arena, owner, &declared);
    Vars visible = {0};
    vec_each (var, declared)
        if (find_member(owner, var->name, space_of(var)) == var &&
            member_is_accessible(owner, var, in_dataflow))
            vec_push(arena, &visible, var);
    return visible;
}

State *chart_of(const Scope *scope)
{
    while (scope->parent)
        scope = scope->parent;
    return (State *)scope;
}

Var *chart_find_type(const State *chart, Name name)
{
    return find_member(&chart->scope, name, SPACE_TYPE);
}

State *region_find_state(const Region *region, Name name)
{
    return scope_entry(&region->scope, name, SPACE_STATE).pointer;
}

Region *state_find_region(const State *state, Name name)
{
    return scope_entry(&state->scope, name, SPACE_REGION).pointer;
}

Region *state_inherited_region(const State *state, Name name)
{
    States ancestors = state_ancestors(state);
    vec_each (base, ancestors) {
        Region *region = state_find_region(base, name);
        if (region)
            return region;
    }
    return NULL;
}

const Scope *nearest_heir(const Scope *scope)
{
    while (scope->parent && !(scope->kind == SCOPE_STATE && ((const State *)scope)->bases.count))
        scope = scope->parent;
    return scope;
}

States state_ancestors(const State *state)
{
    return ancestors_of(&state->scope);
}

bool state_is_subtype(const State *state, const State *base)
{
    States ancestors = state_ancestors(state);
    vec_each (ancestor, ancestors)
        if (ancestor == base)
            return true;
    return state == base;
}

State *use_chart(const Use *use)
{
    return use->var && use->var->kind == VAR_GENERIC && use->var->use ? use->var->use->chart : use->chart;
}

bool var_is_wired(const Var *var)
{
    return scope_entry(var->scope, var, SPACE_WIRED).pointer != NULL;
}

bool chart_is_used(const State *chart)
{
    return chart_facts(chart)->is_used;
}
