/* The names and types of expressions. No value is ever converted. */
#include "analysis/esterel/names/resolver.h"

static bool is_number(const DataType *type)
{
    return type->sort == SORT_INTEGER || type->sort == SORT_FLOAT || type->sort == SORT_DOUBLE;
}

const DataType *esterel_operator_type(Operator op, const DataType *operands)
{
    const DataType *boolean = esterel_builtin_type(SORT_BOOLEAN);
    if (op == OP_NOT || op == OP_AND || op == OP_OR)
        return operands == boolean ? boolean : NULL;
    if (op == OP_EQUAL || op == OP_NOT_EQUAL)
        return boolean;
    if (!is_number(operands) || (op == OP_MODULO && operands->sort != SORT_INTEGER))
        return NULL;
    return op >= OP_LESS && op <= OP_GREATER_EQUAL ? boolean : operands;
}

static const char *excerpt(const Resolver *resolver, const Expr *expr)
{
    return analysis_excerpt(resolver->analysis, expr->span);
}

static const DataType *type_of_operation(Resolver *resolver, const Expr *expr)
{
    vec_each (operand, expr->operands)
        esterel_check_value(resolver, operand, NULL, NULL);
    const DataType *left = expr->operands.items[0]->type;
    const DataType *right = vec_last(expr->operands)->type;
    if (!left || !right)
        return NULL;
    const DataType *result = left == right ? esterel_operator_type(expr->op, left) : NULL;
    if (left != right)
        esterel_error(resolver, "type-mismatch", expr->span,
                      "'%s' mixes the types %s and %s, and nothing is converted", excerpt(resolver, expr),
                      left->name, right->name);
    else if (!result)
        esterel_error(resolver, "type-mismatch", expr->span, "the operator in '%s' does not take the type %s",
                      excerpt(resolver, expr), left->name);
    return result;
}

static const DataType *type_of_name(Resolver *resolver, Ref *ref)
{
    bool is_constant =
        !esterel_find(resolver, DECL_VARIABLE, ref->name) && esterel_find(resolver, DECL_CONSTANT, ref->name);
    if (esterel_resolve(resolver, is_constant ? DECL_CONSTANT : DECL_VARIABLE, ref) && !is_constant)
        esterel_note_access(resolver, ref, false);
    return type_named(*ref);
}

static void check_is_handled(Resolver *resolver, Ref *trap)
{
    if (esterel_find(resolver, DECL_TRAP, trap->name)->is_handled)
        return;
    esterel_error(resolver, "invalid-use", trap->span, "the trap '%s' can be read only in its own handlers",
                  trap->name);
    trap->decl = NULL;
}

static const DataType *type_of_carried(Resolver *resolver, Expr *expr)
{
    const Decl *decl =
        esterel_resolve(resolver, expr->kind == EXPR_TRAP_VALUE ? DECL_TRAP : DECL_SIGNAL, &expr->ref);
    if (!decl)
        return NULL;
    if (!decl->is_valued)
        esterel_error(resolver, "no-value", expr->span, "the %s '%s' is pure: it has no value to read",
                      esterel_kind_name(decl->kind), decl->name);
    else if (decl->kind == DECL_TRAP)
        check_is_handled(resolver, &expr->ref);
    return type_named(expr->ref);
}

static void check_reference(Resolver *resolver, Expr *argument)
{
    if (argument->kind != EXPR_NAME) {
        esterel_error(resolver, "invalid-use", argument->span,
                      "only a variable can be passed in the first list, which is by reference");
    } else if (esterel_resolve(resolver, DECL_VARIABLE, &argument->ref)) {
        esterel_note_access(resolver, &argument->ref, true);
        argument->type = argument->ref.decl->type;
    }
}

static void expect_type(Resolver *resolver, Expr *expr, const DataType *wanted, const char *what)
{
    if (!wanted || !expr->type || expr->type == wanted)
        return;
    Diagnostic *error = esterel_error(resolver, "type-mismatch", expr->span,
                                      "%s must have the type %s, but '%s' has the type %s", what,
                                      wanted->name, excerpt(resolver, expr), expr->type->name);
    if (wanted->sort == SORT_FLOAT && is_number(expr->type))
        error->help = "a float is written with a point and an 'f', as in 1.0f";
    expr->type = NULL;
}

void esterel_check_arguments(Resolver *resolver, const Ref *callee, Exprs arguments, bool are_references)
{
    const Decl *decl = callee->decl;
    Refs types = !decl ? (Refs){0} : are_references ? decl->reference_types : decl->value_types;
    if (decl && types.count != arguments.count)
        esterel_error(resolver, "type-mismatch", callee->span, "'%s' takes %u argument%s%s, not %u",
                      decl->name, types.count, types.count == 1 ? "" : "s",
                      are_references ? " by reference" : "", arguments.count);
    for (uint32_t i = 0; i < arguments.count; i++) {
        if (are_references)
            check_reference(resolver, arguments.items[i]);
        else
            esterel_check_value(resolver, arguments.items[i], NULL, NULL);
        if (types.count == arguments.count)
            expect_type(resolver, arguments.items[i], type_named(types.items[i]), "this argument");
    }
}

static const DataType *type_of(Resolver *resolver, Expr *expr)
{
    static const Sort LITERALS[] = {[EXPR_INTEGER] = SORT_INTEGER,
                                    [EXPR_BOOLEAN] = SORT_BOOLEAN,
                                    [EXPR_FLOAT] = SORT_FLOAT,
                                    [EXPR_DOUBLE] = SORT_DOUBLE,
                                    [EXPR_STRING] = SORT_STRING};
    switch (expr->kind) {
    case EXPR_NAME:
        return type_of_name(resolver, &expr->ref);
    case EXPR_VALUE:
    case EXPR_TRAP_VALUE:
    case EXPR_PRE_VALUE:
        return type_of_carried(resolver, expr);
    case EXPR_PRE:
        esterel_error(resolver, "invalid-use", expr->span,
                      "'%s' is a test for 'present' or a delay, not a value", excerpt(resolver, expr));
        return NULL;
    case EXPR_CALL:
        esterel_resolve(resolver, DECL_FUNCTION, &expr->ref);
        esterel_check_arguments(resolver, &expr->ref, expr->operands, false);
        return type_named(expr->ref);
    case EXPR_OPERATOR:
        return type_of_operation(resolver, expr);
    default:
        return esterel_builtin_type(LITERALS[expr->kind]);
    }
}

void esterel_check_value(Resolver *resolver, Expr *expr, const DataType *wanted, const char *what)
{
    expr->type = type_of(resolver, expr);
    expect_type(resolver, expr, wanted, what);
}

static void check_status(Resolver *resolver, Ref *ref, DeclKind kind)
{
    if (!esterel_resolve(resolver, kind, ref))
        return;
    if (kind == DECL_TRAP) {
        check_is_handled(resolver, ref);
    } else if (ref->decl->kind == DECL_SENSOR) {
        esterel_error(resolver, "invalid-use", ref->span,
                      "the sensor '%s' has only a value, and is neither present nor absent", ref->name);
        ref->decl = NULL;
    }
}

void esterel_check_test(Resolver *resolver, Expr *expr, DeclKind kind)
{
    if (expr->kind == EXPR_NAME || (expr->kind == EXPR_PRE && kind == DECL_SIGNAL)) {
        check_status(resolver, &expr->ref, kind);
        expr->type = expr->ref.decl ? esterel_builtin_type(SORT_BOOLEAN) : NULL;
    } else if (expr->op == OP_NOT || expr->op == OP_AND || expr->op == OP_OR) {
        vec_each (operand, expr->operands)
            esterel_check_test(resolver, operand, kind);
        expr->type = esterel_builtin_type(SORT_BOOLEAN);
    } else {
        esterel_error(resolver, "invalid-use", expr->span, "'%s' is a value, but here only %ss can be tested",
                      excerpt(resolver, expr), esterel_kind_name(kind))
            ->help = "values are tested with 'if'";
    }
}
