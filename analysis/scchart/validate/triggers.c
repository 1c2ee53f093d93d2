/* Warns of triggers that KIELER's code gets wrong. It computes every trigger in every tick, active or not,
 * into a char, after a pass that can lose array indices. */
#include "analysis/scchart/validate/validator.h"

enum { CHAR_VALUES = 256 };

typedef struct {
    Validator *validator;
    const Expr *indexed; /* the first element with a computed index */
    const Expr *guard;   /* the nearest operand that decides whether the present one is evaluated */
    bool has_warned;
} Scan;

static uint32_t computed_indices(const Expr *ref)
{
    uint32_t count = 0;
    vec_each (index, ref->operands)
        count += !is_constant(index);
    return count;
}

static void scan_ref(Scan *scan, const Expr *ref)
{
    uint32_t computed = computed_indices(ref);
    if (computed && !scan->indexed)
        scan->indexed = ref;
    const Expr *element = computed > 1 ? ref : NULL;
    if (!ref->operands.count && !is_constant(ref))
        element = scan->indexed;
    if (scan->has_warned || !element)
        return;
    scan->has_warned = true;
    report_differs(scan->validator->site.analysis, element->span,
                   "in this trigger KIELER loses an index of '%s'", excerpt(scan->validator, element->span))
        ->help = "copy the element to a variable first, and test that";
}

static bool is_guarded(const Scan *scan, const Expr *divisor)
{
    const Var *var = named_var(divisor);
    return var && expr_mentions(scan->guard, var);
}

static void scan_division(const Scan *scan, const Expr *division)
{
    for (uint32_t i = 1; i < division->operands.count; i++) {
        const Expr *divisor = division->operands.items[i];
        if (!is_constant(divisor) && !is_guarded(scan, divisor))
            report_differs(scan->validator->site.analysis, divisor->span,
                           "KIELER's code divides by '%s' even while this trigger is not tested, and dies if "
                           "it is zero then",
                           excerpt(scan->validator, divisor->span));
    }
}

static bool writes_outside(Stmts stmts)
{
    vec_each (stmt, stmts) {
        const Var *target = stmt->kind == STMT_ASSIGN ? named_var(stmt->target) : NULL;
        if (stmt->kind == STMT_EVALUATE || stmt->kind == STMT_PRINT ||
            (target && target->scope->kind < SCOPE_METHOD))
            return true;
        if (stmt->parts && (writes_outside(stmt->parts->body) || writes_outside(stmt->parts->otherwise)))
            return true;
    }
    return false;
}

static bool may_have_effect(const Expr *expr)
{
    const Var *callee = expr->kind == EXPR_CALL ? named_var(expr->callee) : NULL;
    if (callee && callee->kind == VAR_METHOD && callee->method->body)
        return method_stays_function(callee) && writes_outside(callee->method->body->parts->body);
    if (expr->kind == EXPR_HOST)
        return strstr(expr->text, "()") || strstr(expr->text, "++") || strstr(expr->text, "--");
    return expr->kind == EXPR_CALL || expr->kind == EXPR_HOST_CALL || expr->kind == EXPR_RANDOM;
}

static void scan_expr(Scan *scan, const Expr *expr)
{
    if (expr->kind == EXPR_REF) {
        scan_ref(scan, expr);
        return;
    }
    if (may_have_effect(expr))
        report_differs(scan->validator->site.analysis, expr->span,
                       "KIELER's code runs '%s' in every tick, even while this trigger is not tested",
                       excerpt(scan->validator, expr->span));
    Operator op = expr->kind == EXPR_OPERATOR ? expr->op : OP_NONE;
    if ((op == OP_DIVIDE || op == OP_MODULO) && expr_type(expr) == TYPE_INT)
        scan_division(scan, expr);
    const Expr *outer_guard = scan->guard;
    vec_each (operand, expr->operands) {
        scan_expr(scan, operand);
        if (op == OP_AND || op == OP_OR || op == OP_CHOOSE)
            scan->guard = operand;
    }
    scan->guard = outer_guard;
}

static bool fits_char(const Expr *expr)
{
    int32_t value = 0;
    Type type = expr_type(expr);
    if (type != TYPE_INT && type != TYPE_FLOAT)
        return true;
    bool has_small_end = literal_int(vec_last(expr->operands), &value) && value >= 0 && value < CHAR_VALUES;
    return has_small_end && (expr->op == OP_MODULO || expr->op == OP_BIT_AND || expr->op == OP_CHOOSE);
}

void compare_trigger(Validator *validator, const Action *action)
{
    Analysis *analysis = validator->site.analysis;
    const Expr *trigger = action->trigger;
    trace_rounding(validator, trigger, NULL);
    if (action->kind == ACTION_PERIOD)
        return;
    if (trigger->kind == EXPR_PRE && action->kind <= ACTION_EXIT) {
        Diagnostic *warning =
            report_differs(analysis, trigger->span, "KIELER refuses 'pre' as the whole trigger of an action");
        warning->help =
            arena_printf(analysis->arena, "it accepts '%s && true'", excerpt(validator, trigger->span));
    }
    if (trigger->kind == EXPR_OPERATOR && !fits_char(trigger))
        report_differs(analysis, trigger->span,
                       "KIELER keeps only one byte of this trigger, so a value such as %s counts as false",
                       expr_type(trigger) == TYPE_FLOAT ? "0.5" : "256")
            ->help = "compare it with zero";
    scan_expr(&(Scan){.validator = validator}, trigger);
}
