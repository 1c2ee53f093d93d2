/* The grammar takes `await N [A or B]` for an index and `await N (A or B)` for a call. */
#include "analysis/esterel/names/resolver.h"

static bool starts_with_signal(const Resolver *resolver, const Expr *expr)
{
    while (expr->kind == EXPR_OPERATOR)
        expr = expr->operands.items[0];
    return expr->kind == EXPR_PRE ||
           (expr->kind == EXPR_NAME && esterel_find(resolver, DECL_SIGNAL, expr->ref.name));
}

static bool is_test(const Resolver *resolver, const Expr *last)
{
    if (last->kind == EXPR_CALL)
        return last->operands.count == 1 && starts_with_signal(resolver, last->operands.items[0]) &&
               !esterel_find(resolver, DECL_FUNCTION, last->ref.name);
    const Visible *signal = esterel_find(resolver, DECL_SIGNAL, last->ref.name);
    return last->ref.indices.count > (signal ? signal->decl->lengths.count : 0) &&
           starts_with_signal(resolver, vec_last(last->ref.indices));
}

void esterel_split_count(Resolver *resolver, Case *delay)
{
    Expr *last = delay->test;
    while (last->kind == EXPR_OPERATOR)
        last = vec_last(last->operands);
    if (delay->count || delay->is_immediate || !is_test(resolver, last))
        return;
    delay->count = delay->test;
    delay->count->span.end = last->span.end = last->ref.span.end;
    if (last->kind == EXPR_CALL) {
        last->kind = EXPR_NAME;
        delay->test = vec_pop(&last->operands);
    } else {
        delay->test = vec_pop(&last->ref.indices);
    }
}
