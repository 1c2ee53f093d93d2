/* Constructors for the model. The `add_` functions also append what they make to its owner. */
#ifndef TICKWISE_SCCHART_MODEL_MAKE_H
#define TICKWISE_SCCHART_MODEL_MAKE_H

#include "analysis/scchart/model/model.h"

Expr *make_expr(Arena *arena, ExprKind kind, Span span);
/* A shallow copy with its own operand list, to be changed before anything else sees it. */
Expr *make_expr_like(Arena *arena, const Expr *expr);
Expr *make_bool(Arena *arena, bool value, Span span);
Expr *make_int(Arena *arena, int32_t value, Span span);
Expr *make_float(Arena *arena, double value, Span span);
Expr *make_zero(Arena *arena, Type type, Span span);
Expr *make_ref(Arena *arena, Var *var, Span span);
Expr *make_unary(Arena *arena, Operator op, Expr *operand);
Expr *make_binary(Arena *arena, Operator op, Expr *left, Expr *right);
/* For triggers: NULL stands for true. */
Expr *make_and(Arena *arena, Expr *left, Expr *right);

Stmt *make_stmt(Arena *arena, StmtKind kind, Origin origin);
/* A shallow copy with its own `parts`. */
Stmt *make_stmt_like(Arena *arena, const Stmt *stmt);
Stmt *make_assign(Arena *arena, Expr *target, Operator op, Expr *value, Origin origin);
/* var = value */
Stmt *make_set(Arena *arena, Var *var, Expr *value, Origin origin);
Stmt *make_set_bool(Arena *arena, Var *var, bool value, Origin origin);

/* A generated variable. Its name, which starts with `_`, need not be unique. */
Var *add_var(Arena *arena, Scope *scope, const char *name, Type type, Origin origin);
Region *add_region(Arena *arena, State *parent, Origin origin);
State *add_state(Arena *arena, Region *parent, Origin origin);
State *add_initial_state(Arena *arena, Region *parent, Origin origin);
State *add_final_state(Arena *arena, Region *parent, Origin origin);

Action *make_action(Arena *arena, ActionKind kind, Delay delay, Expr *trigger, Origin origin);
/* `trigger` and `effect` may be NULL. */
Action *add_action(Arena *arena, Scope *scope, ActionKind kind, Delay delay, Expr *trigger, Stmt *effect,
                   Origin origin);
/* A weak transition, last in priority. */
Action *add_transition(Arena *arena, State *source, State *target, Delay delay, Expr *trigger, Origin origin);
Action *add_join(Arena *arena, State *source, State *target, Origin origin);

/* Moves all regions and actions of `from` to `to`, which has none. */
void move_behaviour(State *from, State *to);
/* Moves the state's regions into a new state, the initial one of its new and only region. */
State *wrap_regions(Arena *arena, State *state, Origin origin);

/* Removes the actions that pass the test from the scope. */
Actions take_actions(Arena *arena, Scope *scope, bool (*test)(const Action *action));

#endif
