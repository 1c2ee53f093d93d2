/* The initial values that hold before the first tick.
 *
 * An input gets its initial value only here, so that a value given for the first tick wins. Any other
 * variable of the root gets it again in the first tick, and here only where no initial value can tell: it is
 * known in advance, and no earlier one reads the variable. */
#include "analysis/scchart/lower/data_parts.h"

typedef enum { FATE_OPEN, FATE_READ_EARLIER, FATE_KNOWN } Fate;

typedef struct {
    Rewriter rewriter;
    Map fates;         /* by variable */
    bool is_known;     /* the value that is being looked at */
    bool may_read_any; /* an earlier value has a call or host text */
} Reset;

static uintptr_t *fate_of(Reset *reset, const Var *var)
{
    return &map_entry(reset->rewriter.arena, &reset->fates, (uintptr_t)var, 0)->number;
}

static Expr *inspect(Rewriter *rewriter, Expr *expr)
{
    Reset *reset = (Reset *)rewriter;
    if (expr->kind == EXPR_REF && *fate_of(reset, expr->var) != FATE_KNOWN) {
        *fate_of(reset, expr->var) = FATE_READ_EARLIER;
        reset->is_known = false;
    }
    bool is_opaque = expr->kind == EXPR_CALL || expr->kind == EXPR_HOST;
    reset->may_read_any |= is_opaque;
    reset->is_known &= !is_opaque && expr->kind != EXPR_HOST_CALL && expr->kind != EXPR_RANDOM;
    return rewrite_children(rewriter, expr);
}

static Stmts initial_assignments(Arena *arena, Var *var)
{
    if (var->initial->kind == EXPR_SEQUENCE)
        return var->initial->body;
    Stmts assignments = {0};
    vec_push(arena, &assignments, make_set(arena, var, var->initial, var->origin));
    return assignments;
}

/* True if the assignments, whose values have just been inspected, can be made ahead of time. */
static bool settle(Reset *reset, Stmts assignments)
{
    vec_each (assignment, assignments)
        if (!reset->is_known || *fate_of(reset, assignment->target->var) != FATE_OPEN)
            return false;
    vec_each (assignment, assignments)
        *fate_of(reset, assignment->target->var) = FATE_KNOWN;
    return true;
}

void lower_reset(DataLowering *data)
{
    Reset reset = {.rewriter = {.arena = data->arena, .expr = inspect}};
    vec_each (var, data->reduction->root->scope.vars) {
        if (!var->initial || var->kind == VAR_SIGNAL || !map_get(&data->lowered, var))
            continue;
        Stmts assignments = initial_assignments(data->arena, var);
        reset.is_known = !reset.may_read_any;
        vec_each (assignment, assignments)
            rewrite_expr(&reset.rewriter, assignment->value);
        if (!var->is_input && !settle(&reset, assignments))
            continue;
        vec_each (assignment, assignments)
            vec_push(data->arena, &data->netlist->reset, lower_stmt(data, assignment));
    }
}
