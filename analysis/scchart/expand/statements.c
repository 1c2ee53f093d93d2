/* Expands effects, equations and blocks, and checks what substitution has made of their targets. */
#include "analysis/scchart/expand/expander.h"

static void report_constant_target(Expander *expander, const Stmt *stmt, const Meaning *formal)
{
    Analysis *analysis = expander->analysis;
    const char *name = analysis_excerpt(analysis, stmt->target->span);
    if (!formal) {
        report_error(analysis, "constant-value", stmt->target->span,
                     "'%s' is a constant, so it cannot be assigned", name)
            ->kieler = "Cannot replace left hand side of assignment by a value.";
        return;
    }
    bool emits = stmt->kind == STMT_EMIT;
    Diagnostic *error =
        report_error(analysis, "invalid-binding", formal->text->span,
                     "'%s' is %s by its chart, so it cannot be bound to the constant '%s'", name,
                     emits ? "emitted" : "written", analysis_excerpt(analysis, formal->text->span));
    analysis_relate(analysis, error, stmt->target->span, "'%s' is %s here", name,
                    emits ? "emitted" : "written");
    error->kieler = arena_printf(expander->arena,
                                 "A binding for the valued object \"%s\" in an %s exists, but is not another "
                                 "valued object.",
                                 formal->source->name, emits ? "emission" : "assignment");
}

static bool check_bound_emission(Expander *expander, const Stmt *stmt, const Path *target)
{
    const Meaning *formal = target->formal;
    const Var *signal = target->last->var;
    if (signal->kind == VAR_SIGNAL && (!stmt->value || signal->type != TYPE_NONE))
        return true;
    Diagnostic *error = report_error(expander->analysis, "invalid-binding", formal->text->span,
                                     "'%s' is emitted%s by its chart, but '%s' is %s", formal->source->name,
                                     stmt->value ? " with a value" : "", signal->source->name,
                                     signal->kind == VAR_SIGNAL ? "a pure signal" : "not a signal");
    analysis_relate(expander->analysis, error, stmt->target->span, "'%s' is emitted here",
                    formal->source->name);
    return false;
}

/* A number written through the formal would become the address of a text. */
static bool check_bound_string(Expander *expander, const Path *target)
{
    const Var *formal = target->formal->source;
    if (target->last->var->type != TYPE_STRING || formal->type < TYPE_BOOL || formal->type > TYPE_FLOAT)
        return true;
    Span span = target->formal->text->span;
    report_error(expander->analysis, "type-mismatch", span,
                 "'%s' is a string, but the chart writes a number to it through '%s'",
                 analysis_excerpt(expander->analysis, span), formal->name);
    return false;
}

static bool check_bound_target(Expander *expander, const Stmt *stmt, const Path *target)
{
    const Expr *actual = target->formal->place.expr;
    bool emits = stmt->kind == STMT_EMIT;
    if ((emits && !check_bound_emission(expander, stmt, target)) || !check_bound_string(expander, target))
        return false;
    if (actual && (actual->member || (emits && actual->operands.count)))
        report_differs(expander->analysis, target->formal->text->span,
                       "KIELER's C does not compile when %s is bound to '%s', which is %s",
                       actual->member ? "a member" : "an element of an array of signals",
                       target->formal->source->name, emits ? "emitted" : "written");
    return true;
}

static Expr *expand_target(Expander *expander, const Stmt *stmt)
{
    Span span = stmt->target->span;

    uint32_t failures = expander->failures;
    Path target = expand_path(expander, stmt->target);
    Expr *expr = value_at(expander, target.place, span);
    if (expander->failures != failures)
        return expr;
    if (!target.place.variable || (target.formal && target.formal->holds_literal)) {
        report_constant_target(expander, stmt, target.formal);
        return broken_place(expander, span).expr;
    }
    target.place.variable->is_written = true;
    if (target.formal && !check_bound_target(expander, stmt, &target))
        return broken_place(expander, span).expr;
    return expr;
}

static void expand_compound(Expander *expander, const Stmt *source, Stmt *copy)
{
    Rewriter *rewriter = &expander->rewriter;
    StmtParts *parts = copy->parts;
    Scope *scope = rewriter->scope;
    if (parts->scope) {
        parts->scope = arena_new(expander->arena, Scope);
        *parts->scope = copy_empty_scope(source->parts->scope, scope);
        expand_vars(expander, source->parts->scope, parts->scope);
        rewriter->scope = parts->scope;
    }
    parts->before = rewrite_stmts(rewriter, parts->before);
    copy->value = rewrite_expr(rewriter, source->value);
    parts->body = rewrite_stmts(rewriter, parts->body);
    parts->otherwise = rewrite_stmts(rewriter, parts->otherwise);
    rewriter->scope = scope;
}

void expand_stmt(Rewriter *rewriter, Stmt *stmt, Stmts *replacement)
{
    Expander *expander = (Expander *)rewriter;
    uint32_t failures = expander->failures;
    count_copy(expander, 1);
    Stmt *copy = make_stmt_like(expander->arena, stmt);
    copy->extras = rewrite_extras(rewriter, stmt->extras);
    if (stmt->parts) {
        expand_compound(expander, stmt, copy);
    } else {
        copy->target = stmt->target ? expand_target(expander, stmt) : NULL;
        copy->value = rewrite_expr(rewriter, stmt->value);
    }
    if (expander->failures == failures || stmt->parts)
        vec_push(expander->arena, replacement, copy);
}
