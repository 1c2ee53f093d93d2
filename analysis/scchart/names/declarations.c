/* Enters every name into the table of its scope, before any is looked up: position in a scope is irrelevant.
 */
#include "analysis/scchart/names/resolver.h"

static void declare_region(Resolver *resolver, Region *region);

static void declare_var(Resolver *resolver, Scope *scope, Var *var)
{
    Arena *arena = resolver->site.arena;
    bool is_only_type = var->kind == VAR_CLASS || var_is_type_parameter(var);
    if (is_only_type || var->kind == VAR_ENUM)
        scope_declare(arena, scope, var->name, SPACE_TYPE, var);
    if (!is_only_type)
        scope_declare(arena, scope, var->name, SPACE_VALUE, var);
    if (var->use)
        vec_push(arena, &resolver->untyped, var);
    if (var->kind == VAR_METHOD) {
        scope_declare(arena, scope, var->name, SPACE_METHOD + method_arity(var), var);
        declare_scope(resolver, &var->method->scope);
    } else if (var->kind == VAR_CLASS || var->kind == VAR_ENUM) {
        declare_scope(resolver, &var->class->scope);
        if (var->class->policy)
            declare_region(resolver, var->class->policy);
    }
}

void declare_scope(Resolver *resolver, Scope *scope)
{
    vec_each (var, scope->vars)
        declare_var(resolver, scope, var);
}

static void declare_state(Resolver *resolver, State *state)
{
    declare_scope(resolver, &state->scope);
    vec_each (generic, state->generics)
        declare_var(resolver, &state->scope, generic);
    if (state->bases.count)
        vec_push(resolver->site.arena, &resolver->heirs, state);
    vec_each (region, state->regions) {
        scope_declare(resolver->site.arena, &state->scope, region->scope.word.name, SPACE_REGION, region);
        declare_region(resolver, region);
    }
}

static void declare_region(Resolver *resolver, Region *region)
{
    declare_scope(resolver, &region->scope);
    if (region->counter)
        declare_var(resolver, &region->scope, region->counter);
    vec_each (state, region->states) {
        scope_declare(resolver->site.arena, &region->scope, state->scope.word.name, SPACE_STATE, state);
        declare_state(resolver, state);
    }
}

void declare_chart(Resolver *resolver, State *chart)
{
    Site *site = &resolver->site;
    scope_names(site->arena, &chart->scope)->chart = arena_new(site->arena, ChartFacts);
    declare_state(resolver, chart);

    Word word = chart->scope.word;
    if (!word.name) {
        site_spoil(site);
        return;
    }
    State *first = map_find(&resolver->charts, (uintptr_t)word.name, word.span.file + 1).pointer;
    if (first) {
        const char *kieler =
            arena_printf(site->arena, "There are multiple root states with the same name. '%s'", word.name);
        Diagnostic *warning =
            site_warning(site, "duplicate-name", word.span, kieler,
                         "this file already has a chart '%s', and the name means that one", word.name);
        analysis_relate(site->analysis, warning, first->scope.word.span, "the first '%s'", word.name);
        return;
    }
    map_entry(site->arena, &resolver->charts, (uintptr_t)word.name, word.span.file + 1)->pointer = chart;
    if (!map_get(&resolver->charts, word.name))
        map_put(site->arena, &resolver->charts, word.name, chart);
}

State *find_chart(const Resolver *resolver, Word word)
{
    State *chart = map_find(&resolver->charts, (uintptr_t)word.name, word.span.file + 1).pointer;
    return chart ? chart : map_get(&resolver->charts, word.name);
}
