/* What a name means at a place in the user's model, and which names are visible there.
 * All of these only read the model, and a search gives NULL if there is no such name. */
#ifndef TICKWISE_SCCHART_NAMES_SCOPES_H
#define TICKWISE_SCCHART_NAMES_SCOPES_H

#include "analysis/scchart/model/model.h"

/* ---- Variables, signals, methods and the other things that an expression can name ---- */

/* Searches outwards; in each scope, its own names come before the inherited ones. */
Var *scope_lookup(const Scope *scope, Name name);
/* The same, among the methods with that many parameters. */
Var *scope_lookup_method(const Scope *scope, Name name, uint32_t arity);
/* What scope_lookup can find, innermost first, with all overloads of a method. */
Vars scope_visible(Arena *arena, const Scope *scope);
/* Text is missing here or further out, so a failed search proves nothing. */
bool scope_is_uncertain(const Scope *scope);

/* The first declaration in the scope itself. */
Var *scope_own(const Scope *scope, Name name);
Var *scope_own_method(const Scope *scope, Name name, uint32_t arity);
/* The nearest declaration in a base that is not private. */
Var *scope_inherited(const Scope *scope, Name name);
Var *scope_inherited_method(const Scope *scope, Name name, uint32_t arity);
/* Its own, or else the inherited one. */
Var *scope_member(const Scope *scope, Name name);
Var *scope_method(const Scope *scope, Name name, uint32_t arity);

/* ---- Members ---- */

/* The class, enum or chart in which `var.name` is searched. */
Scope *var_members(const Var *var);
/* Whether a result of scope_member(owner, ...) may be named after a dot. */
bool member_is_accessible(const Scope *owner, const Var *member, bool in_dataflow);
Vars members_visible(Arena *arena, const Scope *owner, bool in_dataflow);

/* ---- Types, states and regions ---- */

State *chart_of(const Scope *scope);
/* A class, enum or type parameter at the top of the chart, or an inherited class or enum. */
Var *chart_find_type(const State *chart, Name name);
State *region_find_state(const Region *region, Name name);
Region *state_find_region(const State *state, Name name);
/* The nearest one in a base, even if `state` overrides it. */
Region *state_inherited_region(const State *state, Name name);

/* ---- What resolution found out ---- */

/* Each direct or indirect base once, depth-first, a base before its own bases. Never the state itself. */
States state_ancestors(const State *state);
/* The innermost state around the scope that extends something; or else the chart. */
const Scope *nearest_heir(const Scope *scope);
bool state_is_subtype(const State *state, const State *base);
/* The chart that is named, or the bound of the type parameter that is. */
State *use_chart(const Use *use);
/* A `ref` to a chart that a dataflow region names, so that equations, not bindings, supply its inputs. */
bool var_is_wired(const Var *var);
/* It is the compiled chart, or that one names it, directly or not. */
bool chart_is_used(const State *chart);

static inline bool var_is_type_parameter(const Var *var)
{
    return var->kind == VAR_GENERIC && var->type == TYPE_NONE && !var->is_instance;
}

static inline bool var_is_public(const Var *var)
{
    return var->access == ACCESS_DEFAULT || var->access == ACCESS_PUBLIC;
}

static inline bool var_is_inheritable(const Var *var)
{
    return var->access != ACCESS_PRIVATE && var->kind != VAR_GENERIC;
}

/* What `scchart(C).name` can reach. */
static inline bool var_is_static_member(const Var *var)
{
    return var && var_is_public(var) && !var->is_input &&
           (var->is_const || var->kind == VAR_ENUM || var->kind == VAR_INSTANCE);
}

static inline uint32_t method_arity(const Var *var)
{
    return var->method->scope.vars.count;
}

#endif
