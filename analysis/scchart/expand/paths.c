/* Follows a reference such as `a[i].b`, step by step, through variables, constants and bound formals. */
#include "analysis/scchart/expand/expander.h"

static Exprs expand_indices(Expander *expander, const Expr *step)
{
    Exprs indices = {0};
    vec_each (index, step->operands)
        vec_push(expander->arena, &indices, expand_expr(&expander->rewriter, index));
    return indices;
}

static void path_append(Arena *arena, Path *path, const Expr *step, Var *var, Exprs indices)
{
    Expr *next = make_ref(arena, var, step->span);
    next->operands = indices;
    *(path->last ? &path->last->member : &path->place.expr) = next;
    path->last = next;
}

/* Starts again from what a constant or formal stands for. */
static void path_restart(Arena *arena, Path *path, Place value, Exprs indices)
{
    /* What is bound inside an instance names that instance's members without a path. */
    const Scope *owner = value.expr && value.expr->kind == EXPR_REF ? value.expr->var->scope : NULL;
    Expr *kept = path->last ? path->place.expr : NULL;
    while (kept && !(kept->var->class && &kept->var->class->scope == owner))
        kept = kept->member;
    if (kept)
        path->place.members = value.members;
    else
        path->place = value;
    path->last = kept;
    if (!owner) {
        path->place.expr = value.expr ? make_expr_like(arena, value.expr) : NULL;
        return;
    }
    for (const Expr *step = value.expr; step; step = step->member)
        path_append(arena, path, step, step->var, (Exprs){step->operands.items, step->operands.count, 0});
    vec_append(arena, &path->last->operands, indices);
}

/* KIELER's own rule, except that it takes a negative number for a calculation. */
static bool check_argument(Expander *expander, const Meaning *formal, const Expr *step)
{
    const Expr *text = formal->text;
    if (text->kind == EXPR_OPERATOR && text->op == OP_NEGATE &&
        (text->operands.items[0]->kind == EXPR_INT || text->operands.items[0]->kind == EXPR_FLOAT)) {
        report_differs(expander->analysis, text->span, "KIELER refuses a negative number as an argument");
        return true;
    }
    if (is_plain_value(text) || text->kind == EXPR_REF || text->kind == EXPR_THIS ||
        text->kind == EXPR_STATIC)
        return true;
    Diagnostic *error = report_error(expander->analysis, "invalid-binding", text->span,
                                     "'%s' can be bound to a variable or a literal, but not to '%s'",
                                     formal->source->name, analysis_excerpt(expander->analysis, text->span));
    analysis_relate(expander->analysis, error, step->span, "'%s' is used here", formal->source->name);
    error->help = "compute the value into a variable, and pass that";
    error->kieler = arena_printf(
        expander->arena,
        "A binding for the valued object reference \"%s\" exists, but the type \"%s\" is not supported.",
        formal->source->name, text->kind == EXPR_OPERATOR ? "OperatorExpression" : "Expression");
    return false;
}

static bool are_same_literals(Exprs bound, Exprs indices)
{
    for (uint32_t i = 0; i < bound.count; i++)
        if (i >= indices.count || bound.items[i]->kind != EXPR_INT || indices.items[i]->kind != EXPR_INT ||
            bound.items[i]->integer != indices.items[i]->integer)
            return false;
    return true;
}

/* Takes the indices that select the element off `indices`. */
static Meaning *bound_element(Expander *expander, const Meaning *formal, Exprs *indices, Span span)
{
    vec_each (element, formal->parts)
        if (are_same_literals(element->indices, *indices)) {
            uint32_t used = element->indices.count;
            *indices = (Exprs){indices->items + used, indices->count - used, 0};
            return element;
        }
    report_error(expander->analysis, "invalid-binding", span,
                 "only single elements of '%s' are bound, and '%s' is not known to be one of them",
                 formal->source->name, analysis_excerpt(expander->analysis, span));
    return NULL;
}

static bool follow_value(Expander *expander, Path *path, Meaning *meaning, const Expr *step, Exprs indices)
{
    if (meaning->kind == MEANING_ARGUMENT && !check_argument(expander, meaning, step))
        return false;
    if (!meaning_evaluate(expander, meaning))
        return false;
    Place value = meaning->place;
    if (value.expr && value.expr->kind != EXPR_REF && indices.count) {
        value.expr = constant_element(expander, meaning, indices, step->span);
        if (!value.expr)
            return false;
    }
    if (value.expr)
        count_shared_expr(expander, value.expr, 0, step->span);
    path_restart(expander->arena, path, value, value.expr == meaning->place.expr ? indices : (Exprs){0});
    if (meaning->kind == MEANING_CONSTANT)
        path->place.variable = NULL;
    else
        path->formal = meaning;
    return true;
}

static Meaning *find_step(Expander *expander, const Path *path, const Expr *step)
{
    if (!step->var || !path->place.members)
        return NULL;
    Meaning *meaning = find_declaration(expander, path->place.members, step->var);
    if (!meaning || meaning->kind == MEANING_TYPE) {
        report_error(
            expander->analysis, "invalid-use", step->span,
            path->place.members == expander->frame
                ? "'%s' exists only in a running copy of its chart, so it cannot be used from another"
                : "'%s' cannot be reached, since an instance in equations has only inputs and outputs",
            step->name);
        return NULL;
    }
    meaning->is_used = true;
    return step->var->kind == VAR_METHOD ? dispatch_method(expander, meaning, step) : meaning;
}

static bool follow_step(Expander *expander, Path *path, const Expr *step)
{
    Meaning *meaning = find_step(expander, path, step);
    uint32_t failures = expander->failures;
    Exprs indices = expand_indices(expander, step);
    if (meaning && meaning->kind == MEANING_ELEMENTS)
        meaning = bound_element(expander, meaning, &indices, step->span);
    if (!meaning || meaning->progress == PROGRESS_FAILED || expander->failures != failures)
        return false;
    if (meaning->kind == MEANING_CONSTANT || meaning->kind == MEANING_ARGUMENT)
        return follow_value(expander, path, meaning, step, indices);
    if (meaning->kind == MEANING_VARIABLE) {
        if (meaning->var->scope->kind != SCOPE_CLASS)
            path->last = NULL; /* such as the clock of an instance, which is no member of it */
        path->place.variable = path->last ? path->place.variable : meaning;
        path->formal = meaning->holds_literal ? meaning : path->formal;
        path_append(expander->arena, path, step, meaning->var, indices);
    }
    path->place.members = meaning->place.members;
    return true;
}

Path expand_path(Expander *expander, const Expr *ref)
{
    Path path = {.place.members = expander->frame};
    const Var *last = ref_last(ref)->var;
    if (last && last->kind == VAR_ENUM_VALUE && !((const Class *)last->scope)->is_host)
        return (Path){.place.expr = make_int(expander->arena, last->initial->integer, ref->span)};
    for (const Expr *step = ref; step; step = step->member)
        if (!follow_step(expander, &path, step))
            return (Path){.place = broken_place(expander, ref->span)};
    if (path.place.expr) {
        path.place.expr->span = ref->span;
        path.place.expr->is_parenthesised = ref->is_parenthesised;
        if (ref->extras)
            path.place.expr->extras = rewrite_extras(&expander->rewriter, ref->extras);
    }
    return path;
}
