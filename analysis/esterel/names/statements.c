#include "analysis/esterel/names/resolver.h"

static void check_carried_value(Resolver *resolver, const Stmt *stmt)
{
    const Decl *decl = stmt->target.decl;
    if (stmt->value)
        esterel_check_value(resolver, stmt->value, decl ? decl->type : NULL, "the value");
    if (decl && decl->is_valued && !stmt->value)
        esterel_error(resolver, "no-value", stmt->span, "the %s '%s' needs a value, as in %s(...)",
                      esterel_kind_name(decl->kind), decl->name, decl->name);
    else if (decl && !decl->is_valued && stmt->value)
        esterel_error(resolver, "no-value", stmt->span, "the %s '%s' is pure: it takes no value",
                      esterel_kind_name(decl->kind), decl->name);
}

static void check_emit(Resolver *resolver, Stmt *stmt)
{
    const Decl *signal = esterel_resolve(resolver, DECL_SIGNAL, &stmt->target);
    if (signal && (signal->kind == DECL_SENSOR || signal->role == ROLE_TICK)) {
        esterel_error(resolver, "invalid-use", stmt->target.span,
                      "'%s' comes from outside, and cannot be emitted", signal->name);
        stmt->target.decl = NULL;
    }
    check_carried_value(resolver, stmt);
}

/* In its own handlers a trap no longer hides an outer one from `exit`. */
static void check_exit(Resolver *resolver, Stmt *stmt)
{
    if (esterel_resolve(resolver, DECL_TRAP, &stmt->target)) {
        const Visible *trap = esterel_find(resolver, DECL_TRAP, stmt->target.name);
        while (trap && trap->is_handled)
            trap = trap->hidden ? &resolver->visible.items[trap->hidden - 1] : NULL;
        stmt->target.decl = trap ? trap->decl : NULL;
        if (!trap)
            esterel_error(resolver, "invalid-use", stmt->span,
                          "the trap '%s' has been left when its handlers run", stmt->target.name);
    }
    check_carried_value(resolver, stmt);
}

static void check_assignment(Resolver *resolver, Stmt *stmt)
{
    if (esterel_resolve(resolver, DECL_VARIABLE, &stmt->target))
        esterel_note_access(resolver, &stmt->target, true);
    esterel_check_value(resolver, stmt->value, type_named(stmt->target), "the value");
}

static void check_call(Resolver *resolver, Stmt *stmt, DeclKind kind)
{
    esterel_resolve(resolver, kind, &stmt->target);
    esterel_check_arguments(resolver, &stmt->target, stmt->references, true);
    esterel_check_arguments(resolver, &stmt->target, stmt->arguments, false);
}

static void check_count(Resolver *resolver, Expr *count)
{
    if (count)
        esterel_check_value(resolver, count, esterel_builtin_type(SORT_INTEGER), "a count");
}

static void check_case(Resolver *resolver, const Stmt *stmt, Case branch)
{
    if (stmt->kind == STMT_IF)
        esterel_check_value(resolver, branch.test, esterel_builtin_type(SORT_BOOLEAN), "a condition");
    else
        esterel_check_test(resolver, branch.test, stmt->kind == STMT_TRAP ? DECL_TRAP : DECL_SIGNAL);
    check_count(resolver, branch.count);
    if (branch.task) {
        check_call(resolver, branch.task, DECL_TASK);
        const Decl *signal = branch.test->ref.decl;
        if (signal && signal->role != ROLE_RETURN)
            esterel_error(resolver, "invalid-use", branch.test->span,
                          "a task ends with a signal that is declared with 'return', and '%s' is not",
                          signal->name);
    }
    esterel_check_statement(resolver, branch.body);
}

static void open_fork(Resolver *resolver)
{
    vec_push(resolver->arena, &resolver->forks, (Fork){resolver->time, resolver->time});
}

static void check_parallel(Resolver *resolver, const Stmt *stmt)
{
    open_fork(resolver);
    vec_each (branch, stmt->parts) {
        vec_last(resolver->forks).branch = resolver->time;
        esterel_check_statement(resolver, branch);
    }
    resolver->forks.count--;
}

static void check_handlers(Resolver *resolver, const Stmt *stmt)
{
    vec_each (trap, stmt->decls)
        esterel_find(resolver, DECL_TRAP, trap->name)->is_handled = true;
    open_fork(resolver);
    vec_each (handler, stmt->cases) {
        vec_last(resolver->forks).branch = resolver->time;
        check_case(resolver, stmt, handler);
    }
    resolver->forks.count--;
}

/* Initial values are computed outside the scope. */
static void check_scope(Resolver *resolver, const Stmt *stmt)
{
    vec_each (decl, stmt->decls)
        esterel_check_decl(resolver, decl);
    esterel_open_scope(resolver);
    vec_each (decl, stmt->decls)
        esterel_declare(resolver, decl);
    esterel_check_statement(resolver, stmt->body);
    if (stmt->kind == STMT_TRAP)
        check_handlers(resolver, stmt);
    esterel_close_scope(resolver);
}

static void check_compound(Resolver *resolver, const Stmt *stmt)
{
    check_count(resolver, stmt->value);
    vec_each (part, stmt->parts)
        esterel_check_statement(resolver, part);
    esterel_check_statement(resolver, stmt->body);
    vec_each (branch, stmt->cases)
        check_case(resolver, stmt, branch);
}

static void check_by_kind(Resolver *resolver, Stmt *stmt)
{
    switch (stmt->kind) {
    case STMT_EMIT:
    case STMT_SUSTAIN:
        check_emit(resolver, stmt);
        break;
    case STMT_EXIT:
        check_exit(resolver, stmt);
        break;
    case STMT_ASSIGN:
        check_assignment(resolver, stmt);
        break;
    case STMT_CALL:
        check_call(resolver, stmt, DECL_PROCEDURE);
        break;
    case STMT_PARALLEL:
        check_parallel(resolver, stmt);
        break;
    case STMT_TRAP:
    case STMT_SIGNAL:
    case STMT_VAR:
        check_scope(resolver, stmt);
        break;
    case STMT_RUN:
        esterel_check_run(resolver, stmt);
        break;
    default:
        check_compound(resolver, stmt);
    }
}

void esterel_check_statement(Resolver *resolver, Stmt *stmt)
{
    if (!stmt)
        return;
    esterel_check_depth(resolver->analysis, ++resolver->library->depth, stmt);
    check_by_kind(resolver, stmt);
    resolver->library->depth--;
}
