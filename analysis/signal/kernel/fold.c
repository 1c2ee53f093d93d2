/* The values of constant expressions. */
#include "analysis/signal/kernel/kernel.h"

#include <math.h>

/* Every integer is exact as a double, so one function compares both. */
static double number_of(const SigFlow *literal)
{
    return sort_known(literal->sort)->kind == SORT_REAL ? literal->real : literal->integer;
}

static bool truth_of(Operator op, double a, double b)
{
    switch (op) {
    case OP_NOT:
        return a == 0;
    case OP_AND:
        return a != 0 && b != 0;
    case OP_OR:
        return a != 0 || b != 0;
    case OP_EQUAL:
        return a == b;
    case OP_LESS:
        return a < b;
    case OP_LESS_EQUAL:
        return a <= b;
    case OP_GREATER:
        return a > b;
    case OP_GREATER_EQUAL:
        return a >= b;
    default:
        return a != b;
    }
}

static double real_of(Operator op, double a, double b)
{
    switch (op) {
    case OP_NEGATE:
        return -a;
    case OP_ADD:
        return a + b;
    case OP_SUBTRACT:
        return a - b;
    case OP_MULTIPLY:
        return a * b;
    default:
        return a / b;
    }
}

static int64_t integer_of(Operator op, int64_t a, int64_t b)
{
    switch (op) {
    case OP_NEGATE:
        return -a;
    case OP_ADD:
        return a + b;
    case OP_SUBTRACT:
        return a - b;
    case OP_MULTIPLY:
        return a * b;
    case OP_DIVIDE:
        return a / b;
    default:
        return (a % b + b) % b;
    }
}

static uint32_t power_of(uint32_t base, uint32_t exponent)
{
    uint32_t result = 1;
    for (; exponent; exponent /= 2, base *= base)
        result *= exponent % 2 ? base : 1;
    return result;
}

static bool fold_real(SigFlow *flow, double a, double b)
{
    double value = flow->kind == SIGFLOW_CONVERSION ? a
                   : flow->kind == SIGFLOW_POWER    ? pow(a, b)
                                                    : real_of(flow->op, a, b);
    flow->real = value;
    return isfinite(value);
}

static bool fold_integer(SigFlow *flow, double a, double b)
{
    if (!(a > INT32_MIN - 1.0 && a < INT32_MAX + 1.0))
        return false;
    if (flow->kind == SIGFLOW_CONVERSION)
        flow->integer = (int32_t)a;
    else if (flow->kind == SIGFLOW_POWER)
        flow->integer = (int32_t)power_of((uint32_t)(int32_t)a, (uint32_t)b);
    else
        flow->integer = (int32_t)(uint32_t)integer_of(flow->op, (int64_t)a, (int64_t)b);
    return true;
}

void sigflow_fold(SigFlow *flow)
{
    vec_each (operand, flow->operands)
        if (operand->kind != SIGFLOW_LITERAL)
            return;
    SortKind sort = sort_known(flow->sort)->kind;
    double a = number_of(flow->operands.items[0]);
    double b = number_of(vec_last(flow->operands));
    bool is_error = ((flow->op == OP_DIVIDE || flow->op == OP_MODULO) && b == 0) ||
                    (flow->kind == SIGFLOW_POWER && b < 0);
    if (is_error || sort == SORT_ARRAY)
        return;
    if (sort == SORT_BOOLEAN)
        flow->integer = truth_of(flow->op, a, b);
    else if (!(sort == SORT_REAL ? fold_real(flow, a, b) : fold_integer(flow, a, b)))
        return;
    flow->kind = SIGFLOW_LITERAL;
    flow->op = OP_NONE;
    flow->operands = (SigFlows){0};
}
