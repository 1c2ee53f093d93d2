#include "analysis/scchart/reduce/exit_writes.h"

typedef struct {
    Rewriter rewriter;
    ExitWrites writes;
    const State *state;
    Map entered_methods;
} Finder;

static void note_write(Finder *finder, const Var *var)
{
    unsigned how = WRITTEN_ON_OWN_EXIT;
    for (const State *state = finder->state; state; state = state_parent(state)) {
        MapValue *entry = map_entry(finder->rewriter.arena, &finder->writes.by_var_and_state, (uintptr_t)var,
                                    (uintptr_t)state);
        if (entry->number & how)
            return;
        entry->number |= how;
        how = WRITTEN_ON_INNER_EXIT;
    }
}

static Expr *follow_calls(Rewriter *rewriter, Expr *expr)
{
    Finder *finder = (Finder *)rewriter;
    if (expr->kind == EXPR_ADDRESS && expr->operands.items[0]->kind == EXPR_REF)
        note_write(finder, expr->operands.items[0]->var);
    Var *callee = expr->kind == EXPR_CALL ? expr->callee->var : NULL;
    if (callee && callee->kind == VAR_METHOD &&
        !map_entry(rewriter->arena, &finder->entered_methods, (uintptr_t)callee, (uintptr_t)finder->state)
             ->number++)
        rewrite_var(rewriter, callee);
    return rewrite_children(rewriter, expr);
}

static void note_assignment(Rewriter *rewriter, Stmt *stmt, Stmts *replacement)
{
    if (stmt->kind == STMT_ASSIGN)
        note_write((Finder *)rewriter, stmt->target->var);
    vec_push(rewriter->arena, replacement, rewrite_stmt_parts(rewriter, stmt));
}

static void search(Finder *finder, State *state)
{
    finder->state = state;
    vec_each (action, state->scope.actions)
        if (action->kind == ACTION_EXIT)
            rewrite_action(&finder->rewriter, &state->scope, action);
    vec_each (region, state->regions)
        vec_each (inner, region->states)
            search(finder, inner);
}

ExitWrites exit_writes_find(Arena *arena, State *root)
{
    Finder finder = {.rewriter = {.arena = arena, .expr = follow_calls, .stmt = note_assignment}};
    search(&finder, root);
    return finder.writes;
}

unsigned exit_writes_into(const ExitWrites *writes, const State *state, const Expr *trigger)
{
    if (!trigger || !writes->by_var_and_state.count)
        return 0;
    unsigned how = 0;
    if (trigger->kind == EXPR_REF)
        how = (unsigned)map_find(&writes->by_var_and_state, (uintptr_t)trigger->var, (uintptr_t)state).number;
    vec_each (operand, trigger->operands)
        how |= exit_writes_into(writes, state, operand);
    return how;
}
