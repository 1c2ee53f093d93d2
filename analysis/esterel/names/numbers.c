/* Exact arithmetic. The type of an operation on sized numbers holds every result that it can have, and a
 * value is stored only where all of its type fits. So nothing overflows, and nothing needs a check at run
 * time. */
#include "analysis/esterel/names/resolver.h"

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t greatest(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

bool esterel_interval(Resolver *resolver, const Expr *expr, Interval *interval)
{
    *interval = (Interval){expr->type->low, expr->type->high};
    if (expr->type->is_sized && !(expr->kind == EXPR_NAME && expr->ref.decl->kind == DECL_CONSTANT))
        return true;
    int64_t value = 0;
    if (!esterel_static_value(resolver, expr, &value) || value < INT32_MIN || value > INT32_MAX)
        return expr->type->is_sized;
    *interval = (Interval){value, value};
    return true;
}

/* A single value fills an array. */
bool esterel_fits(Resolver *resolver, const Expr *value, const DataType *type)
{
    Interval interval;
    if (value->type == type)
        return true;
    if (type->element)
        return !value->type->element && esterel_fits(resolver, value, type->element);
    return is_integer(type) && is_integer(value->type) &&
           (!type->is_sized || (esterel_interval(resolver, value, &interval) && interval.low >= type->low &&
                                interval.high <= type->high));
}

static Interval hull(int64_t a, int64_t b, int64_t c, int64_t d)
{
    return (Interval){least(least(a, b), least(c, d)), greatest(greatest(a, b), greatest(c, d))};
}

/* Division by zero is an error when the program runs, so it has no result here. */
static Interval quotients(Interval a, Interval b)
{
    if (b.low >= 0 && b.high > 0)
        return hull(a.low / greatest(b.low, 1), a.low / b.high, a.high / greatest(b.low, 1), a.high / b.high);
    return hull(a.low, a.high, -a.low, -a.high);
}

static Interval results_of(Operator op, Interval a, Interval b)
{
    int64_t remainder = greatest(greatest(-b.low, b.high) - 1, 0);
    switch (op) {
    case OP_NEGATE:
        return (Interval){-a.high, -a.low};
    case OP_ADD:
        return (Interval){a.low + b.low, a.high + b.high};
    case OP_SUBTRACT:
        return (Interval){a.low - b.high, a.high - b.low};
    case OP_MULTIPLY:
        return hull(a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high);
    case OP_DIVIDE:
        return quotients(a, b);
    default:
        return (Interval){greatest(least(a.low, 0), -remainder), least(greatest(a.high, 0), remainder)};
    }
}

const DataType *esterel_exact_type(Resolver *resolver, const Expr *operation)
{
    const DataType *plain = esterel_operator_type(operation->op, esterel_builtin_type(SORT_INTEGER));
    Interval left;
    Interval right;
    if (!is_integer(plain) || operation->op == OP_SHIFT_LEFT ||
        !esterel_interval(resolver, operation->operands.items[0], &left) ||
        !esterel_interval(resolver, vec_last(operation->operands), &right))
        return plain;
    Interval results = results_of(operation->op, left, right);
    if (results.low >= INT32_MIN && results.high <= INT32_MAX)
        return esterel_sized_type(resolver, (int32_t)results.low, (int32_t)results.high);
    esterel_error(resolver, "unsupported", operation->span,
                  "the exact result of '%s' can need more than 31 bits and a sign, which is not supported",
                  analysis_excerpt(resolver->analysis, operation->span));
    return plain;
}

Expr *esterel_clamped(Arena *arena, Expr *value, const DataType *type)
{
    Expr *raised = esterel_binary(arena, value, OP_MAX, esterel_integer(arena, value->span, type->low));
    Expr *clamped = esterel_binary(arena, raised, OP_MIN, esterel_integer(arena, value->span, type->high));
    clamped->type = type;
    return clamped;
}

const DataType *esterel_check_saturation(Resolver *resolver, Expr *expr)
{
    if (expr->operands.count != 2) {
        esterel_error(resolver, "type-mismatch", expr->span, "saturation takes one argument");
        return NULL;
    }
    Expr *value = expr->operands.items[1];
    esterel_check_value(resolver, value, esterel_builtin_type(SORT_INTEGER), "what is saturated");
    if (!value->type)
        return NULL;
    Interval interval;
    bool is_unsigned = expr->kind == EXPR_UNSIGNED_SATURATION ||
                       (esterel_interval(resolver, value, &interval) && interval.low >= 0);
    const DataType *type = esterel_type_of_size(resolver, expr->operands.items[0], !is_unsigned);
    if (type) {
        Span span = expr->span;
        *expr = *esterel_clamped(resolver->arena, value, type);
        expr->span = span;
    }
    return type;
}
