/* A method's bare name in a trigger. The method counts its calls, and the count is cleared in each tick. */
#include "analysis/scchart/reduce/classes.h"

static const Rule RULE_COUNT = {"the test of the method", "counts this call", NULL};
static const Rule RULE_CLEAR = {"the test of the method", "forgets the last tick's calls", NULL};

typedef struct {
    Rewriter rewriter;
    Stmt *increment;
} Counting;

static void count_before_return(Rewriter *rewriter, Stmt *stmt, Stmts *replacement)
{
    if (stmt->kind == STMT_RETURN)
        vec_push(rewriter->arena, replacement, ((Counting *)rewriter)->increment);
    vec_push(rewriter->arena, replacement, rewrite_stmt_parts(rewriter, stmt));
}

static Var *add_counter(Arena *arena, const Var *var, Span span)
{
    Origin origin = {span, &RULE_COUNT};
    Scope *home = &scope_state(var->scope)->scope;
    Var *counter = add_var(arena, home, arena_printf(arena, "_%s_invocs", var->name), TYPE_INT, origin);
    counter->source = var->source;
    counter->initial = make_int(arena, 0, span);
    Origin clearing = {span, &RULE_CLEAR};
    add_action(arena, home, ACTION_DURING, DELAY_DEFAULT, NULL,
               make_set(arena, counter, counter->initial, clearing), clearing);

    Counting counting = {
        {.arena = arena, .stmt = count_before_return},
        make_assign(arena, make_ref(arena, counter, span), OP_ADD, make_int(arena, 1, span), origin)};
    Stmt *block = make_block(arena, &var->method->scope, origin);
    if (var->method->body)
        vec_push(arena, &block->parts->body, rewrite_stmt_parts(&counting.rewriter, var->method->body));
    vec_push(arena, &block->parts->body, counting.increment);
    var->method->body = block;
    return counter;
}

typedef struct {
    Rewriter rewriter;
    Map counters;       /* by method */
    const Expr *callee; /* of the call that was last entered */
} Signalling;

static bool names_method(const Expr *expr)
{
    return expr->kind == EXPR_REF && expr->var->kind == VAR_METHOD;
}

static Expr *count_of(Signalling *signalling, const Expr *ref)
{
    Arena *arena = signalling->rewriter.arena;
    Var *counter = map_get(&signalling->counters, ref->var);
    if (!counter) {
        counter = add_counter(arena, ref->var, ref->span);
        map_put(arena, &signalling->counters, ref->var, counter);
    }
    return make_ref(arena, counter, ref->span);
}

static Expr *replace_name(Rewriter *rewriter, Expr *expr)
{
    Signalling *signalling = (Signalling *)rewriter;
    Arena *arena = rewriter->arena;
    if (names_method(expr) && expr != signalling->callee)
        return make_binary(arena, OP_NOT_EQUAL, count_of(signalling, expr), make_int(arena, 0, expr->span));
    bool takes_name = expr->kind == EXPR_VAL || expr->kind == EXPR_PRE;
    if (takes_name && names_method(expr->operands.items[0])) {
        Expr *result = make_expr_like(arena, expr);
        result->operands.items[0] = count_of(signalling, expr->operands.items[0]);
        return expr->kind == EXPR_VAL ? result->operands.items[0] : result;
    }
    if (expr->kind == EXPR_CALL)
        signalling->callee = expr->callee;
    return rewrite_children(rewriter, expr);
}

static void replace_in_triggers(Signalling *signalling, const State *state)
{
    vec_each (transition, state->transitions)
        transition->trigger = rewrite_expr(&signalling->rewriter, transition->trigger);
    vec_each (region, state->regions)
        vec_each (inner, region->states)
            replace_in_triggers(signalling, inner);
}

void reduce_method_signals(Reduction *reduction)
{
    Signalling signalling = {.rewriter = {.arena = reduction->arena, .expr = replace_name}};
    replace_in_triggers(&signalling, reduction->root);
}
