/* Inlines the calls that KIELER inlines, and checks the methods that stay functions. */
#include "analysis/scchart/reduce/inliner.h"
#include "analysis/scchart/reduce/steps.h"

static const Rule RULE_OPERAND = {"the expression", "keeps this operand's value across a call", NULL};
static const Rule RULE_EMPTY = {"the call", "does nothing", NULL};

/* The expression without inlined calls. What has to run ahead of it is appended to `before`. */
static Expr *hoisted(Inliner *inliner, Expr *expr, Stmts *before)
{
    Stmts *outer = inliner->before;
    inliner->before = before;
    expr = rewrite_expr(&inliner->rewriter, expr);
    inliner->before = outer;
    return expr;
}

/* ---- Calls ---- */

static bool has_written_parameters(const Method *method)
{
    return method->scope.vars.count && !vec_last(method->scope.vars)->origin.rule;
}

static void prepare_function(Inliner *inliner, const Var *method, MethodFacts *facts)
{
    Analysis *analysis = inliner->reduction->analysis;
    Arena *arena = inliner->rewriter.arena;
    StmtParts *block = method->method->body->parts;
    facts->is_prepared = true;
    if (!block->body.count && !has_written_parameters(method->method))
        report_differs(analysis, method->origin.span,
                       "KIELER generates no function for an empty body, but calls it");
    if (facts->backward_jump)
        report_differs(analysis, facts->backward_jump->origin.span,
                       "KIELER ends the method at this backward jump, and does not loop");
    Scope *outer_home = inliner->home;
    const Var *outer_function = inliner->function;
    inliner->home = block->scope;
    inliner->function = method;
    Stmts body = {0};
    Stmts inlined = rewrite_stmts(&inliner->rewriter, block->body);
    vec_append(arena, &body, inlined);
    inliner->home = outer_home;
    inliner->function = outer_function;
    if (method->type != TYPE_NONE && facts->can_reach_end) {
        vec_push(arena, &body, make_stmt(arena, STMT_RETURN, (Origin){method->origin.span, &RULE_EMPTY}));
        vec_last(body)->value = make_zero(arena, method->type, method->origin.span);
    }
    block->body = body;
}

static bool gives_result(Inliner *inliner, const Expr *call, const MethodFacts *facts)
{
    Analysis *analysis = inliner->reduction->analysis;
    const Var *method = called_method(call);
    if (facts->return_count && !facts->can_reach_end)
        return true;
    Diagnostic *error =
        report_error(analysis, "no-value", call->span,
                     facts->return_count ? "the result of '%s' is used, but it can end without a 'return'"
                                         : "the result of '%s' is used, but it has no 'return'",
                     method->name);
    error->kieler = facts->return_count ? NULL : "The method does not return any value!";
    if (!error->related.count)
        analysis_relate(analysis, error, method->origin.span, "'%s' is declared here", method->name);
    return false;
}

/* The arguments have no inlined calls left. */
static Expr *reduce_call(Inliner *inliner, Expr *call, bool is_used)
{
    Arena *arena = inliner->rewriter.arena;
    const Var *method = called_method(call);
    MethodFacts *facts = method_facts(&inliner->facts, call);
    if (is_used && !gives_result(inliner, call, facts))
        return call;
    if (!facts->is_inlined) {
        if (!facts->is_prepared)
            prepare_function(inliner, method, facts);
        return call;
    }
    if (inliner->function && has_written_parameters(method->method))
        report_differs(
            inliner->reduction->analysis, call->span,
            "KIELER's C does not compile if it inlines '%s', which has parameters, into a function",
            method->name);
    Stmts body = {0};
    Expr *result = inline_call(inliner, call, facts, is_used, &body);
    if (facts->call_depth) {
        body = rewrite_stmts(&inliner->rewriter, body);
        vec_append(arena, inliner->before, body);
        result = is_used ? hoisted(inliner, result, inliner->before) : NULL;
    } else {
        vec_append(arena, inliner->before, body);
    }
    if (is_used && call->extras)
        (result = make_expr_like(arena, result))->extras = call->extras;
    return is_used ? result : NULL;
}

/* ---- The order of evaluation ---- */

static Expr *saved(Inliner *inliner, Expr *value)
{
    Arena *arena = inliner->rewriter.arena;
    Origin origin = {value->span, &RULE_OPERAND};
    Type type = expr_type(value);
    Var *var = inliner_variable(inliner, "_operand", type == TYPE_HOST ? TYPE_FLOAT : type, origin);
    vec_push(arena, inliner->before, make_set(arena, var, value, origin));
    return make_ref(arena, var, value->span);
}

/* The results of calls among the operands before `next` must not see what `later` changes. */
static void save_earlier_results(Inliner *inliner, const Expr *original, Expr *result, uint32_t next,
                                 Stmts later)
{
    Footprint writer = footprint_of_stmts(&inliner->facts, later);
    for (uint32_t i = 0; writer.has_effects && i < next; i++) {
        Expr **operand = &result->operands.items[i];
        inliner_spend(inliner, 1, original->span);
        if (*operand == original->operands.items[i])
            continue;
        Footprint reader = footprint_of_expr(&inliner->facts, *operand);
        if (!footprint_changes(&writer, &reader))
            continue;
        report_differs(inliner->reduction->analysis, original->operands.items[i]->span,
                       "KIELER computes this result only after a later call has changed what it depends on");
        if (reduction_repairs(inliner->reduction))
            *operand = saved(inliner, *operand);
    }
}

/* Runs one of the lists, and gives what the condition was. */
static Expr *branch(Inliner *inliner, Expr *condition, Stmts then, Stmts otherwise)
{
    Arena *arena = inliner->rewriter.arena;
    Origin origin = {condition->span, &RULE_OPERAND};
    Var *held = inliner_variable(inliner, "_held", TYPE_BOOL, origin);
    vec_push(arena, &then, make_set_bool(arena, held, true, origin));
    vec_push(arena, &otherwise, make_set_bool(arena, held, false, origin));
    Stmt *test = make_compound(arena, STMT_IF, condition, then, origin);
    test->parts->otherwise = otherwise;
    vec_push(arena, inliner->before, test);
    return make_ref(arena, held, condition->span);
}

/* Whether `stmts`, which belong to an operand that need not be evaluated, are to run only if it is. */
static bool stays_lazy(Inliner *inliner, Stmts stmts, Span operand)
{
    Footprint footprint = footprint_of_stmts(&inliner->facts, stmts);
    if (!footprint.has_effects && !footprint.divides)
        return false;
    report_differs(inliner->reduction->analysis, operand,
                   "KIELER runs the method in this operand even when the operand is not needed");
    return reduction_repairs(inliner->reduction);
}

static Expr *reduce_logic(Inliner *inliner, Expr *expr)
{
    Arena *arena = inliner->rewriter.arena;
    Expr *result = make_expr_like(arena, expr);
    result->operands.count = 0;
    vec_each (operand, expr->operands) {
        Stmts own = {0};
        Expr *value = hoisted(inliner, operand, &own);
        if (result->operands.count && own.count && stays_lazy(inliner, own, operand->span)) {
            Expr *so_far =
                result->operands.count > 1 ? make_expr_like(arena, result) : result->operands.items[0];
            result->operands.items[0] = expr->op == OP_AND ? branch(inliner, so_far, own, (Stmts){0})
                                                           : branch(inliner, so_far, (Stmts){0}, own);
            result->operands.count = 1;
        } else {
            vec_append(arena, inliner->before, own);
        }
        vec_push(arena, &result->operands, value);
    }
    return result;
}

static Expr *reduce_choice(Inliner *inliner, Expr *expr)
{
    Arena *arena = inliner->rewriter.arena;
    Expr *result = make_expr_like(arena, expr);
    Expr **operands = result->operands.items;
    Stmts own[3] = {0};
    bool is_lazy = false;
    for (uint32_t i = 0; i < expr->operands.count; i++) {
        operands[i] = hoisted(inliner, operands[i], i ? &own[i] : inliner->before);
        is_lazy |= own[i].count && stays_lazy(inliner, own[i], expr->operands.items[i]->span);
    }
    if (is_lazy) {
        operands[0] = branch(inliner, operands[0], own[1], own[2]);
    } else {
        vec_append(arena, inliner->before, own[1]);
        vec_append(arena, inliner->before, own[2]);
    }
    return result;
}

static Expr *reduce_operands(Inliner *inliner, Expr *expr)
{
    Arena *arena = inliner->rewriter.arena;
    Expr *result = make_expr_like(arena, expr);
    for (uint32_t i = 0; i < expr->operands.count; i++) {
        Stmts own = {0};
        result->operands.items[i] = hoisted(inliner, expr->operands.items[i], &own);
        if (own.count)
            save_earlier_results(inliner, expr, result, i, own);
        vec_append(arena, inliner->before, own);
    }
    return result;
}

static bool is_method_call(const Expr *expr, const void *unused)
{
    (void)unused;
    return called_method(expr) != NULL;
}

static Expr *reduce_expr(Rewriter *rewriter, Expr *expr)
{
    Inliner *inliner = (Inliner *)rewriter;
    if (!expr_any(expr, is_method_call, NULL))
        return expr;
    if (called_method(expr))
        return reduce_call(inliner, reduce_operands(inliner, expr), true);
    if (expr->kind != EXPR_OPERATOR)
        return rewrite_children(rewriter, expr);
    if (expr->op == OP_AND || expr->op == OP_OR)
        return reduce_logic(inliner, expr);
    return expr->op == OP_CHOOSE ? reduce_choice(inliner, expr) : reduce_operands(inliner, expr);
}

/* ---- Statements and triggers ---- */

static Expr *reduce_whole(Inliner *inliner, Expr *expr, Stmts *before)
{
    Expr *outer = inliner->whole;
    inliner->whole = expr;
    expr = hoisted(inliner, expr, before);
    inliner->whole = outer;
    return expr;
}

static void reduce_call_stmt(Inliner *inliner, Stmt *stmt, Stmts *into)
{
    Arena *arena = inliner->rewriter.arena;
    Inliner outer = *inliner;
    uint32_t count = into->count;
    inliner->before = into;
    inliner->whole = stmt->value;
    Expr *call = reduce_call(inliner, reduce_operands(inliner, stmt->value), false);
    inliner->before = outer.before;
    inliner->whole = outer.whole;
    if (call) {
        vec_push(arena, into, make_stmt_like(arena, stmt));
        vec_last(*into)->value = call;
    } else if (into->count == count) {
        /* KIELER has decided by now which transitions count as having no effect. */
        vec_push(arena, into, make_jump(arena, STMT_LABEL, inliner_label(inliner, "empty"), stmt->origin));
    }
}

static void reduce_stmt(Rewriter *rewriter, Stmt *stmt, Stmts *into)
{
    Inliner *inliner = (Inliner *)rewriter;
    Arena *arena = rewriter->arena;
    if (stmt->kind == STMT_EVALUATE && called_method(stmt->value)) {
        reduce_call_stmt(inliner, stmt, into);
        return;
    }
    Stmts before = {0};
    Expr *target = reduce_whole(inliner, stmt->target, &before);
    Expr *value = reduce_whole(inliner, stmt->value, &before);
    if (stmt->parts || target != stmt->target || value != stmt->value) {
        stmt = make_stmt_like(arena, stmt);
        stmt->target = target;
        stmt->value = value;
    }
    if (stmt->parts) {
        stmt->parts->body = rewrite_stmts(rewriter, stmt->parts->body);
        stmt->parts->otherwise = rewrite_stmts(rewriter, stmt->parts->otherwise);
    }
    if (stmt->kind == STMT_WHILE && before.count) {
        inliner_add_loop(inliner, stmt, before, into);
        return;
    }
    vec_append(arena, into, before);
    vec_push(arena, into, stmt);
}

static void reduce_state(Inliner *inliner, State *state)
{
    inliner->home = &state->scope;
    state->prologue = rewrite_stmts(&inliner->rewriter, state->prologue);
    vec_each (transition, state->transitions) {
        Stmts before = {0};
        Expr *trigger = reduce_whole(inliner, transition->trigger, &before);
        transition->trigger =
            before.count ? make_sequence(inliner->rewriter.arena, before, trigger) : trigger;
        transition->effects = rewrite_stmts(&inliner->rewriter, transition->effects);
    }
    vec_each (region, state->regions)
        vec_each (inner, region->states)
            reduce_state(inliner, inner);
}

/* An input's initial value is no part of the graph, so its calls all stay. */
static Expr *check_input_value(Rewriter *rewriter, Expr *expr)
{
    Inliner *inliner = (Inliner *)rewriter;
    if (called_method(expr))
        gives_result(inliner, expr, method_facts(&inliner->facts, expr));
    return rewrite_children(rewriter, expr);
}

void reduce_methods(Reduction *reduction)
{
    if (!reduction_has(reduction, EXPR_CALL))
        return;
    Inliner inliner = {.rewriter = {.arena = reduction->arena, .expr = reduce_expr, .stmt = reduce_stmt},
                       .reduction = reduction,
                       .facts = {.reduction = reduction}};
    reduce_state(&inliner, reduction->root);
    inliner.rewriter = (Rewriter){.arena = reduction->arena, .expr = check_input_value};
    vec_each (var, reduction->root->scope.vars)
        if (var->is_input)
            rewrite_expr(&inliner.rewriter, var->initial);
}
