/* Resolves mentions of charts, types and regions, with their arguments. */
#include "analysis/scchart/model/query.h"
#include "analysis/scchart/names/bindings.h"
#include "analysis/scchart/names/resolver.h"

static Strings chart_names(const Site *site)
{
    Strings names = {0};
    if (site_wants_candidates(site))
        vec_each (file, site->program->files)
            vec_each (chart, file->charts)
                vec_push(site->arena, &names, chart->scope.word.name);
    return names;
}

static void add_type_names(const Site *site, const State *chart, Strings *names)
{
    if (!site_wants_candidates(site))
        return;
    vec_each (var, chart->scope.vars)
        if (var->kind == VAR_CLASS || var->kind == VAR_ENUM)
            vec_push(site->arena, names, var->name);
}

static bool may_have_lost_chart(const Site *site, Word word)
{
    return !word.name || site->program->files.items[word.span.file]->is_damaged;
}

State *resolve_chart_name(Resolver *resolver, Word word, const char *kind, bool is_copied)
{
    Site *site = &resolver->site;
    State *chart = find_chart(resolver, word);
    if (chart)
        vec_push(site->arena, &chart_facts(site->chart)->mentions, (Mention){chart, word.span, is_copied});
    else if (may_have_lost_chart(site, word))
        site_spoil(site);
    else
        site_unknown(site, word, kind, chart_names(site),
                     arena_printf(site->arena, "no chart '%s' in this file or its imports", word.name));
    return chart;
}

static Var *find_type_parameter(const Site *site, Name name)
{
    Var *type = chart_find_type(site->chart, name);
    return type && type->kind == VAR_GENERIC ? type : NULL;
}

static void resolve_chart_or_parameter(Resolver *resolver, Use *use, bool is_copied)
{
    use->var = find_type_parameter(&resolver->site, use->word.name);
    if (!use->var)
        use->chart = resolve_chart_name(resolver, use->word, "NamedObject", is_copied);
}

static void resolve_type(Resolver *resolver, Use *use, bool is_copied)
{
    Site *site = &resolver->site;
    bool is_qualified = use->qualifier.name != NULL;
    if (!is_qualified && find_chart(resolver, use->word)) {
        use->chart = resolve_chart_name(resolver, use->word, "EObject", is_copied);
        return;
    }
    State *owner =
        is_qualified ? resolve_chart_name(resolver, use->qualifier, "NamedObject", false) : site->chart;
    if (!owner)
        return;
    use->var = chart_find_type(owner, use->word.name);
    if (use->var && is_qualified && use->var->kind == VAR_GENERIC)
        use->var = NULL;
    if (use->var)
        return;
    if (may_have_lost_chart(site, use->word) || scope_is_uncertain(&owner->scope)) {
        site_spoil(site);
        return;
    }
    Strings candidates = is_qualified ? (Strings){0} : chart_names(site);
    add_type_names(site, owner, &candidates);
    site_unknown(site, use->word, "EObject", candidates,
                 arena_printf(site->arena, "no %sclass or enum '%s' at the top of '%s'",
                              is_qualified ? "" : "chart, and no ", use->word.name, owner->scope.word.name));
}

void resolve_declared_types(Resolver *resolver)
{
    vec_each (var, resolver->untyped) {
        resolver->site.chart = chart_of(var->scope);
        if (var->kind == VAR_GENERIC)
            var->use->chart = resolve_chart_name(resolver, var->use->word, "NamedObject", false);
        else
            resolve_type(resolver, var->use, !var->is_input);
    }
    resolver->untyped.count = 0;
}

/* A lone name can be both a type and a variable; the parameter then says which is wanted. */
static bool names_type(const Resolver *resolver, const Expr *value, const Var *parameter)
{
    if (!value || value->kind != EXPR_REF || value->member || value->operands.count)
        return false;
    if (scope_lookup(resolver->scope, value->name))
        return parameter && var_is_type_parameter(parameter) && find_chart(resolver, ref_word(value));
    return (parameter && var_is_type_parameter(parameter)) || find_chart(resolver, ref_word(value)) ||
           find_type_parameter(&resolver->site, value->name);
}

static void resolve_arguments(Resolver *resolver, Use *use);

static void resolve_generic_argument(Resolver *resolver, GenericArgument *argument, const Var *parameter)
{
    if (names_type(resolver, argument->value, parameter)) {
        argument->use = arena_new(resolver->site.arena, Use);
        argument->use->span = argument->span;
        argument->use->word = ref_word(argument->value);
        argument->value = NULL;
    }
    resolve_expr(resolver, argument->value);
    if (argument->use) {
        resolve_chart_or_parameter(resolver, argument->use, false);
        resolve_arguments(resolver, argument->use);
    }
}

static void resolve_arguments(Resolver *resolver, Use *use)
{
    Vars parameters = use->chart ? use->chart->generics : (Vars){0};
    for (uint32_t i = 0; i < use->generics.count; i++)
        resolve_generic_argument(resolver, &use->generics.items[i],
                                 i < parameters.count ? parameters.items[i] : NULL);
    vec_each (argument, use->arguments) {
        resolve_expr(resolver, argument.actual);
        if (argument.formal)
            vec_each (index, argument.formal->operands)
                resolve_expr(resolver, index);
    }
}

void resolve_state_uses(Resolver *resolver, State *state)
{
    resolver->in_base_arguments = true;
    vec_each (base, state->bases) {
        resolve_arguments(resolver, base);
        if (base->chart && state->scope.parent)
            bind_formals(&resolver->site, base, base->chart, state->scope.parent, UNBOUND_FIND_INHERITED);
    }
    resolver->in_base_arguments = false;

    Use *use = state->reference;
    if (!use)
        return;
    resolve_chart_or_parameter(resolver, use, true);
    resolve_arguments(resolver, use);
    if (use_chart(use))
        bind_formals(&resolver->site, use, use_chart(use), &state->scope, UNBOUND_FIND);
}

static Strings inherited_region_names(const Site *site, const State *heir)
{
    Strings names = {0};
    States ancestors = site_wants_candidates(site) ? state_ancestors(heir) : (States){0};
    vec_each (base, ancestors)
        vec_each (region, base->regions)
            vec_push(site->arena, &names, region->scope.word.name);
    return names;
}

void resolve_region_use(Resolver *resolver, Region *region)
{
    Site *site = &resolver->site;
    Use *use = region->reference;
    Name name = use->word.name;
    resolve_arguments(resolver, use);
    State *heir = scope_state(&region->scope);
    while (!heir->bases.count && heir->scope.parent)
        heir = state_parent(heir);
    Region *own = state_find_region(heir, name);
    Region *inherited = state_inherited_region(heir, name);
    if (inherited && own && own->is_override && !use->is_super)
        site_unknown(site, use->word, "NamedObject", (Strings){0},
                     arena_printf(site->arena,
                                  "region '%s' is overridden; 'super.%s' names the inherited one", name,
                                  name));
    else if (inherited)
        use->region = inherited;
    else if (!name || scope_is_uncertain(&heir->scope))
        site_spoil(site);
    else
        site_unknown(
            site, use->word, "NamedObject", inherited_region_names(site, heir),
            arena_printf(site->arena, "no inherited region '%s'%s", name,
                         find_chart(resolver, use->word) ? ": only a state can refer to a chart" : ""));
}

void resolve_instance(Resolver *resolver, Var *var)
{
    resolve_arguments(resolver, var->use);
    if (var->kind == VAR_REF && !var->is_input && use_chart(var->use))
        vec_push(resolver->site.arena, &resolver->instances, var);
}

static Unbound unbound_formals_of(const Var *instance)
{
    if (var_is_wired(instance))
        return UNBOUND_STAY;
    return annotations_find(instance->declaration->annotations, "noBindingCheck") ? UNBOUND_FIND_OR_STAY
                                                                                  : UNBOUND_FIND;
}

void bind_instances(Resolver *resolver)
{
    vec_each (var, resolver->instances) {
        resolver->site.chart = chart_of(var->scope);
        bind_formals(&resolver->site, var->use, use_chart(var->use), var->scope, unbound_formals_of(var));
    }
}
