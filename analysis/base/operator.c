#include "analysis/base/operator.h"

const char *operator_symbol(Operator op)
{
    static const char *const SYMBOLS[] = {
        [OP_NONE] = "",         [OP_NOT] = "!",          [OP_NEGATE] = "-",
        [OP_COMPLEMENT] = "~",  [OP_OR] = "||",          [OP_AND] = "&&",
        [OP_BIT_OR] = "|",      [OP_BIT_XOR] = "^",      [OP_BIT_AND] = "&",
        [OP_EQUAL] = "==",      [OP_NOT_EQUAL] = "!=",   [OP_LESS] = "<",
        [OP_LESS_EQUAL] = "<=", [OP_GREATER] = ">",      [OP_GREATER_EQUAL] = ">=",
        [OP_SHIFT_LEFT] = "<<", [OP_SHIFT_RIGHT] = ">>", [OP_SHIFT_RIGHT_UNSIGNED] = ">>>",
        [OP_ADD] = "+",         [OP_SUBTRACT] = "-",     [OP_MULTIPLY] = "*",
        [OP_DIVIDE] = "/",      [OP_MODULO] = "%",       [OP_MIN] = "min",
        [OP_MAX] = "max",       [OP_CHOOSE] = "?"};
    return SYMBOLS[op];
}
