/* The bodies of methods, in the one form that later steps know.
 *
 * A flat body is a STMT_BLOCK whose scope has all the locals, none with an initial value. It holds only
 * simple statements, STMT_IF, STMT_WHILE, labels, jumps and returns, and nothing that follows a jump or
 * return without a label between. */
#ifndef TICKWISE_SCCHART_REDUCE_BODIES_H
#define TICKWISE_SCCHART_REDUCE_BODIES_H

#include "analysis/scchart/reduce/reduction.h"

/* Of the assignments that give a local without initial value its zero. KIELER does not make them. */
extern const Rule RULE_FRESH_LOCAL;

/* A parameter or a local. */
static inline bool is_method_local(const Var *var)
{
    return var->scope->kind == SCOPE_BLOCK || var->scope->kind == SCOPE_METHOD;
}

/* An annotation on the name or on its declaration. */
const Annotation *var_annotation(const Var *var, const char *name);

/* A copy of the method with a flat body, and with parameters and locals of its own. */
Method *method_flattened(Reduction *reduction, const Method *method);

/* Puts expressions in place of variables. Indices and members that follow a variable follow its substitute.
 */
typedef struct {
    Rewriter rewriter;
    Map values; /* by variable */
} Substitution;

Substitution substitution_start(Arena *arena);

/* The path `base`, with further indices on its last step, and then `member`, which may be NULL. */
Expr *ref_extended(Arena *arena, const Expr *base, Exprs indices, Expr *member);

/* For `&x`, the x. */
static inline Expr *argument_value(Expr *argument)
{
    return argument->kind == EXPR_ADDRESS ? argument->operands.items[0] : argument;
}

/* The sizes that the indices of a reference leave open; none for any other expression. */
Exprs open_sizes(const Expr *expr);
bool have_one_shape(Exprs a, Exprs b);

/* `extras` may be NULL. */
const Extras *extras_with_clauses(Arena *arena, const Extras *extras, Clauses clauses);
Expr *make_sequence(Arena *arena, Stmts body, Expr *value);
/* An initial value that consists of assignments. */
Expr *make_initial_sequence(Arena *arena, Stmts assignments, Span span);
Stmt *make_compound(Arena *arena, StmtKind kind, Expr *condition, Stmts body, Origin origin);
/* A STMT_BLOCK with an empty scope. */
Stmt *make_block(Arena *arena, Scope *parent, Origin origin);

#endif
