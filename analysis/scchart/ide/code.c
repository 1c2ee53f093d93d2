/* Indexes expressions and statements. */
#include "analysis/scchart/ide/indexer.h"
#include "analysis/scchart/model/query.h"
#include "analysis/scchart/names/scopes.h"
#include "analysis/scchart/names/site.h"

void index_name(Indexer *indexer, const void *subject, Span span, Role role)
{
    if (subject)
        index_occur(indexer->index, (Occurrence){span, role, .symbol = index_symbol(indexer->index, subject),
                                                 .owner = indexer->owner});
}

/* What is done to a member is done to the instance that holds it. */
static Role role_of_step(const Expr *step, Role role)
{
    const Var *var = step->var;
    if (var->kind == VAR_METHOD || var->kind == VAR_EXTERN)
        return role == ROLE_MENTION ? role : ROLE_CALL;
    if (var->kind == VAR_ENUM)
        return ROLE_MENTION;
    return role == ROLE_WRITE && var->kind == VAR_SIGNAL ? ROLE_EMIT : role;
}

static void index_path(Indexer *indexer, const Expr *ref, Role role)
{
    for (const Expr *step = ref; step && step->kind == EXPR_REF; step = step->member) {
        if (step->var)
            index_name(indexer, step->var, ref_word(step).span, role_of_step(step, role));
        vec_each (element, step->operands)
            index_expr(indexer, element, ROLE_READ);
    }
}

static void index_state_test(Indexer *indexer, const Expr *test)
{
    if (!test->chart)
        return;
    Span first = parenthesised_word(indexer->index->analysis, test).span;
    if (test->member)
        index_name(indexer, state_region(test->chart), first, ROLE_MENTION);
    index_name(indexer, test->chart, test->member ? test->member->span : first, ROLE_READ);
}

void index_expr(Indexer *indexer, const Expr *expr, Role role)
{
    if (!expr)
        return;
    index_clauses(indexer, expr->extras);
    switch (expr->kind) {
    case EXPR_REF:
        index_path(indexer, expr, role);
        return;
    case EXPR_HOST:
        index_host_text(indexer, expr);
        return;
    case EXPR_STATIC:
        index_name(indexer, expr->chart, parenthesised_word(indexer->index->analysis, expr).span,
                   ROLE_MENTION);
        index_path(indexer, expr->member, role);
        return;
    case EXPR_IN_STATE:
        index_state_test(indexer, expr);
        return;
    case EXPR_CALL:
        index_expr(indexer, expr->callee, ROLE_CALL);
        break;
    default:
        break;
    }
    vec_each (operand, expr->operands)
        index_expr(indexer, operand, expr->kind == EXPR_ADDRESS ? ROLE_WRITE : ROLE_READ);
}

void index_clauses(Indexer *indexer, const Extras *extras)
{
    if (extras)
        vec_each (clause, extras->clauses)
            index_expr(indexer, clause.object, ROLE_MENTION);
}

/* A jump may come before its label. */
static const void *label_subject(Indexer *indexer, Name name)
{
    MapValue *entry = map_entry(indexer->arena, &indexer->labels, (uintptr_t)indexer->body, (uintptr_t)name);
    if (!entry->pointer)
        entry->pointer = arena_new(indexer->arena, Word);
    return entry->pointer;
}

static void index_label(Indexer *indexer, Word word)
{
    const void *subject = label_subject(indexer, word.name);
    if (!index_find(indexer->index, subject))
        index_declare(indexer->index, subject,
                      (Symbol){.kind = SYMBOL_LABEL,
                               .name = word.name,
                               .span = word.span,
                               .extent = word.span,
                               .scope = indexer->container,
                               .detail = arena_printf(indexer->arena, "%s:", word.name)});
}

static void index_stmt(Indexer *indexer, const Stmt *stmt);

static void index_stmts(Indexer *indexer, Stmts stmts)
{
    vec_each (stmt, stmts)
        index_stmt(indexer, stmt);
}

static void enter_block(Indexer *indexer, const Scope *block)
{
    Span extent = block->origin.span;
    indexer->container = index_declare(indexer->index, block,
                                       (Symbol){.kind = SYMBOL_BLOCK,
                                                .span = {extent.file, extent.start, extent.start},
                                                .extent = extent,
                                                .scope = indexer->container});
    index_vars(indexer, block);
}

static void index_compound(Indexer *indexer, const Stmt *stmt)
{
    const StmtParts *parts = stmt->parts;
    const Symbol *container = indexer->container;
    const Scope *scope = indexer->scope;
    if (parts->scope)
        enter_block(indexer, parts->scope);
    if (stmt->kind == STMT_LABEL && parts->word.name)
        index_label(indexer, parts->word);
    if (stmt->kind == STMT_GOTO)
        index_name(indexer, label_subject(indexer, parts->word.name), parts->word.span, ROLE_MENTION);
    index_stmts(indexer, parts->before);
    index_expr(indexer, stmt->value, ROLE_READ);
    index_stmts(indexer, parts->body);
    index_stmts(indexer, parts->otherwise);
    indexer->container = container;
    indexer->scope = scope;
}

static void index_stmt(Indexer *indexer, const Stmt *stmt)
{
    index_clauses(indexer, stmt->extras);
    if (stmt->parts) {
        index_compound(indexer, stmt);
        return;
    }
    index_expr(indexer, stmt->target, stmt->op ? ROLE_UPDATE : ROLE_WRITE);
    index_expr(indexer, stmt->value, ROLE_READ);
}

void index_body(Indexer *indexer, const Stmt *body)
{
    const Stmt *outer = indexer->body;
    indexer->body = body;
    if (body)
        index_stmt(indexer, body);
    indexer->body = outer;
}
