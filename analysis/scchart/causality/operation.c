#include "analysis/scchart/causality/operation.h"

const State *user_state(const State *state)
{
    while (!state->source && state_parent(state))
        state = state->chooses_for ? state->chooses_for : state_parent(state);
    return state->source ? state->source : state;
}

/* From 1; or 0 if the user has written no other region beside it. */
static uint32_t region_number(const State *owner, const Region *region)
{
    uint32_t count = 0;
    uint32_t number = 0;
    vec_each (sibling, owner->regions) {
        count += !sibling->scope.origin.rule && !sibling->is_action && !sibling->counter;
        number = sibling == region ? count : number;
        if (number && count > 1)
            return region->scope.origin.rule ? 0 : number;
    }
    return 0;
}

/* The name of its region if that tells it from the others; else of its state. */
static const char *actor_of(Arena *arena, const State *state)
{
    const char *title = user_state(state)->scope.word.name;
    const Region *region = state_region(state);
    if (region && region->is_action)
        return arena_printf(arena, "the during action of '%s'", title);
    /* A thread that a reduction has made for something that the user wrote, such as an equation. */
    if (region && region->scope.origin.rule && !state->source && !region_state(region)->source)
        return region->scope.origin.rule->construct;
    for (const Scope *scope = state->scope.parent; scope; scope = scope->parent) {
        if (scope->kind == SCOPE_REGION && scope->word.name)
            return scope->word.name;
        const State *owner = scope->kind == SCOPE_REGION ? region_state((const Region *)scope) : NULL;
        uint32_t number = owner ? region_number(owner, (const Region *)scope) : 0;
        if (number)
            return arena_printf(arena, "state '%s' in region %u", title, number);
    }
    return arena_printf(arena, "state '%s'", title);
}

static const char *verb_of(const FlowNode *node, const DataAccess *access, const Var *var)
{
    if (access->mode == ACCESS_READ)
        return node->kind == FLOW_TEST ? "test" : "read";
    if (var && var->kind == VAR_SIGNAL)
        return "emit";
    if (var && var->kind >= VAR_METHOD && var->kind <= VAR_EXTERN)
        return "call";
    return access->mode == ACCESS_WRITE ? "set" : "update";
}

static const Var *user_var(const Var *var)
{
    while (var->source)
        var = var->source;
    return var->is_generated && var->name[0] == '_' ? NULL : var;
}

static const char *path_of(Arena *arena, const Expr *ref)
{
    Text text = {.arena = arena};
    for (; ref; ref = ref->member) {
        const Var *var = user_var(ref->var);
        text_printf(&text, "%s%s", text.count ? "." : "'", var ? var->name : "...");
        vec_each (index, ref->operands)
            if (index->kind == EXPR_INT)
                text_printf(&text, "[%d]", index->integer);
    }
    text_add_char(&text, '\'');
    return text_string(&text);
}

Operation describe_operation(Analysis *analysis, const FlowNode *node, const DataAccess *access)
{
    Arena *arena = analysis->arena;
    Origin origin = flow_origin(node);
    const Var *accessed = ref_last(access->ref)->var;
    const Var *var = user_var(accessed);
    Operation operation = {.mode = access->mode,
                           .span = access->assignment ? access->assignment->origin.span : access->ref->span,
                           .var = var,
                           .name = var ? path_of(arena, access->ref) : NULL,
                           .rule = origin.rule,
                           .state = user_state(node->state),
                           .actor = origin.rule ? origin.rule->construct : actor_of(arena, node->state),
                           .verb = verb_of(node, access, var)};
    /* A generated variable is told as the construct that it serves. */
    const Rule *served = accessed->origin.rule;
    if (!var && served && (!operation.rule || served->rewrite))
        operation.rule = served;
    return operation;
}

const char *operation_phrase(Arena *arena, const Operation *operation, bool is_later)
{
    const Rule *rule = operation->rule;
    if (rule && (!operation->var || operation->mode != ACCESS_READ)) {
        const char *subject = operation->name ? arena_printf(arena, " (%s)", operation->name) : "";
        const char *lead = is_later ? "after that, " : "";
        if (operation->mode == ACCESS_READ && operation->actor != rule->construct)
            return arena_printf(arena, "%s%s waits for %s", lead, operation->actor, rule->construct);
        if (operation->mode == ACCESS_READ && rule->rewrite)
            return arena_printf(arena, "%s%s reads what it has kept", lead, rule->construct);
        return arena_printf(arena, "%s%s%s %s", lead, rule->construct, subject, rule->does);
    }
    const char *object = operation->name ? operation->name : "a value";
    return is_later
               ? arena_printf(arena, "only then does %s %s %s", operation->actor, operation->verb, object)
               : arena_printf(arena, "%s %ss %s", operation->actor, operation->verb, object);
}
