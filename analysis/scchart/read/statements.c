/* Effects, equations and the statements of blocks. */
#include "analysis/scchart/read/reader.h"

static Stmt *read_statement(Reader *reader);

static Stmt *new_stmt(Reader *reader, StmtKind kind)
{
    return make_stmt(reader->arena, kind, (Origin){.span = reader->span});
}

/* For a statement that mending had to guess at: checking it would only bring follow-on errors. */
static Stmt *skip_statement(Reader *reader)
{
    Stmt *stmt = new_stmt(reader, STMT_EVALUATE);
    stmt->value = new_expr(reader, EXPR_ERROR, reader->span);
    advance(reader);
    return stmt;
}

static Stmt *read_assignment(Reader *reader)
{
    Stmt *stmt = new_stmt(reader, STMT_ASSIGN);
    stmt->is_step = reader->kind == NODE_STEP;
    enter(reader);
    stmt->target = read_expression(reader);
    stmt->op = reader->op;
    Span symbol = reader->span;
    advance(reader);
    stmt->value = stmt->is_step ? make_int(reader->arena, 1, symbol) : read_expression(reader);
    leave(reader);

    return stmt;
}

static Stmt *read_print(Reader *reader)
{
    Stmt *stmt = new_stmt(reader, STMT_PRINT);
    enter(reader);
    advance(reader);
    stmt->value = make_expr(reader->arena, EXPR_VECTOR, reader->span);
    read_arguments(reader, &stmt->value->operands);
    leave(reader);
    return stmt;
}

/* An assignment, or an expression that is there for its effect. */
static Stmt *read_simple_statement(Reader *reader)
{
    if (is_in_doubt(reader, reader->span))
        return skip_statement(reader);
    if (reader->kind == NODE_ASSIGNMENT || reader->kind == NODE_STEP)
        return read_assignment(reader);
    if (reader->kind == NODE_PRINT)
        return read_print(reader);
    Stmt *stmt = new_stmt(reader, STMT_EVALUATE);
    stmt->value = read_expression(reader);
    return stmt;
}

/* A simple statement with its annotations and its schedule clause. */
static Stmt *read_command(Reader *reader)
{
    Extras extras = {.annotations = take_annotations(reader)};
    Stmt *stmt = read_simple_statement(reader);
    read_clauses(reader, &extras);
    stmt->extras = keep_extras(reader, &extras);
    if (stmt->kind == STMT_EVALUATE && stmt->value->kind == EXPR_HOST)
        stmt->value->extras = stmt->extras;
    if (stmt->kind == STMT_EVALUATE && stmt->value->kind == EXPR_RANDOM)
        syntax_error(reader, stmt->origin.span, "'random' gives a value, which must be assigned or tested");
    return stmt;
}

static bool looks_like_emission(const Expr *expr)
{
    return expr->kind == EXPR_CALL && !expr->is_super && expr->operands.count == 1 &&
           expr->operands.items[0]->kind != EXPR_ADDRESS;
}

Stmt *read_effect(Reader *reader)
{
    if (reader->kind == NODE_BLOCK)
        return read_statement(reader);
    Stmt *stmt = read_command(reader);
    Expr *value = stmt->value;
    if (stmt->kind == STMT_EVALUATE && (value->kind == EXPR_REF || looks_like_emission(value))) {
        stmt->kind = STMT_EMIT;
        stmt->target = value->kind == EXPR_REF ? value : value->callee;
        stmt->value = value->kind == EXPR_REF ? NULL : value->operands.items[0];
    } else if (stmt->kind == STMT_PRINT && !value->operands.count) {
        syntax_error(reader, stmt->origin.span, "'print' needs something to print");
    } else {
        check_annotation_before_name(reader, stmt->extras, stmt->origin.span);
    }
    return stmt;
}

Stmt *read_equation(Reader *reader)
{
    enter(reader);
    Stmt *equation = read_command(reader);
    equation->is_ordered = reader->kind != NODE_END;
    leave(reader);
    return equation;
}

static Scope *open_scope(Reader *reader, Span span)
{
    Scope *scope = arena_new(reader->arena, Scope);
    *scope = (Scope){.kind = SCOPE_BLOCK, .parent = reader->scope, .origin.span = span};
    scope->is_damaged = is_in_doubt(reader, span);
    return reader->scope = scope;
}

static Stmt *read_if(Reader *reader)
{
    Stmt *stmt = new_stmt(reader, STMT_IF);
    enter(reader);
    advance(reader);
    stmt->value = read_condition(reader);
    stmt->origin.span.end = reader->span.end;
    vec_push(reader->arena, &stmt->parts->body, read_block(reader, NULL));
    leave(reader);
    return stmt;
}

static Stmt *read_else_if(Reader *reader)
{
    Stmt *block = new_stmt(reader, STMT_BLOCK);
    Span span = reader->span;
    block->parts->scope = open_scope(reader, span);
    nest(reader, NESTING_BLOCKS);
    vec_push(reader->arena, &block->parts->body, read_if(reader));
    unnest(reader, NESTING_BLOCKS);
    reader->scope = reader->scope->parent;
    return block;
}

/* Reads the `else` clauses of `stmt`. Several follow only after `else if`, which the language does not have.
 */
static void read_else_clauses(Reader *reader, Stmt *stmt)
{
    Span first_chained = {0};
    uint32_t chained = 0;
    for (Stmt *open = stmt; open && reader->kind == NODE_ELSE_CLAUSE; leave(reader)) {
        Extras extras = {.annotations = take_annotations(reader)};
        stmt->origin.span.end = reader->span.end;
        enter(reader);
        advance(reader);
        bool is_chained = reader->kind == NODE_IF_STATEMENT;
        if (is_chained && !chained++)
            first_chained = (Span){reader->span.file, reader->span.start, reader->span.start + strlen("if")};
        check_nesting(reader, NESTING_BLOCKS, reader->depth[NESTING_BLOCKS] + chained);
        Stmt *block = is_chained ? read_else_if(reader) : read_block(reader, NULL);
        block->extras = keep_extras(reader, &extras);
        vec_push(reader->arena, &open->parts->otherwise, block);
        open = is_chained ? block->parts->body.items[0] : NULL;
    }
    if (!chained)
        return;
    Diagnostic *error =
        syntax_error(reader, first_chained, "there is no 'else if': 'else' is followed by braces");
    first_chained.end = stmt->origin.span.end;
    offer_enclosing(reader->analysis, error, "put the 'if' in braces", first_chained, "{ ", " }");
}

static Stmt *read_while(Reader *reader)
{
    Stmt *stmt = new_stmt(reader, STMT_WHILE);
    enter(reader);
    advance(reader);
    advance(reader);
    stmt->value = read_expression(reader);
    advance(reader);
    vec_push(reader->arena, &stmt->parts->body, read_block(reader, NULL));
    leave(reader);
    return stmt;
}

static Stmt *read_for(Reader *reader)
{
    Stmt *stmt = new_stmt(reader, STMT_FOR);
    StmtParts *parts = stmt->parts;
    parts->scope = open_scope(reader, reader->span);
    enter(reader);
    advance(reader);
    advance(reader);
    if (reader->kind == NODE_PARAMETER)
        read_parameter(reader);
    else if (reader->kind != TOKEN_SEMICOLON)
        vec_push(reader->arena, &parts->before, read_simple_statement(reader));
    advance(reader);
    stmt->value = read_expression(reader);
    if (next_item(reader))
        vec_push(reader->arena, &parts->otherwise, read_simple_statement(reader));
    advance(reader);
    vec_push(reader->arena, &parts->body, read_block(reader, NULL));
    reader->scope = parts->scope->parent;
    leave(reader);
    return stmt;
}

/* A label or a jump. */
static Stmt *read_named_statement(Reader *reader, StmtKind kind)
{
    if (is_in_doubt(reader, reader->span))
        return skip_statement(reader);
    Stmt *stmt = new_stmt(reader, kind);
    enter(reader);
    if (kind == STMT_GOTO)
        advance(reader);
    stmt->parts->word = read_plain_name(reader);

    leave(reader);
    return stmt;
}

static Stmt *read_return(Reader *reader)
{
    Stmt *stmt = new_stmt(reader, STMT_RETURN);
    enter(reader);
    advance(reader);
    stmt->value = read_expression(reader);
    leave(reader);
    return stmt;
}

static Stmt *read_stray_else(Reader *reader)
{
    Span keyword = {reader->span.file, reader->span.start, reader->span.start + strlen("else")};
    syntax_error(reader, keyword, "this 'else' does not follow the block of an 'if'");
    enter(reader);
    advance(reader);
    Stmt *stmt = read_statement(reader);
    leave(reader);
    return stmt;
}

static Stmt *read_compound_statement(Reader *reader)
{
    Stmt *stmt = NULL;
    switch (reader->kind) {
    case NODE_IF_STATEMENT:
        stmt = read_if(reader);
        read_else_clauses(reader, stmt);
        return stmt;
    case NODE_ELSE_CLAUSE:
        return read_stray_else(reader);
    case NODE_FOR_STATEMENT:
        return read_for(reader);
    case NODE_WHILE_STATEMENT:
        return read_while(reader);
    case NODE_LABEL_STATEMENT:
        return read_named_statement(reader, STMT_LABEL);
    case NODE_GOTO_STATEMENT:
        return read_named_statement(reader, STMT_GOTO);
    case NODE_RETURN_STATEMENT:
        return read_return(reader);
    default:
        return read_block(reader, NULL);
    }
}

static Stmt *read_statement(Reader *reader)
{
    if (reader->kind < NODE_BLOCK || reader->kind > NODE_RETURN_STATEMENT) {
        Stmt *command = read_command(reader);
        check_annotation_before_name(reader, command->extras, command->origin.span);
        return command;
    }
    Extras extras = {.annotations = take_annotations(reader)};
    Stmt *stmt = read_compound_statement(reader);
    stmt->extras = keep_extras(reader, &extras);
    return stmt;
}

static void read_local(Reader *reader, Stmts earlier)
{
    Span span = reader->span;
    Declaration *declaration = read_declaration(reader);
    if (accept(reader, TOKEN_SEMICOLON))
        take_line_doc(reader, &declaration->annotations);
    if (earlier.count)
        syntax_error(reader, span, "in a block, declarations come before the first statement")->help =
            "declare it at the top of the block, and assign its value here";
}

static void read_semicolon(Reader *reader, const Stmt *stmt)
{
    if (accept(reader, TOKEN_SEMICOLON) || reader->kind == TOKEN_CLOSE_BRACE ||
        (stmt->kind != STMT_ASSIGN && stmt->kind != STMT_GOTO))
        return;
    Span span = stmt->origin.span;
    Diagnostic *error = syntax_error(reader, span, "';' is missing between '%s' and the next statement",
                                     analysis_excerpt(reader->analysis, span));
    error->kieler = "Missing Semicolon";
    if (!stmt->extras || !stmt->extras->clauses.count)
        offer_fix(reader->analysis, error, "insert ';'", span_end(span), ";");
}

Stmt *read_block(Reader *reader, Annotations *documentation)
{
    Stmt *block = new_stmt(reader, STMT_BLOCK);
    block->parts->scope = open_scope(reader, reader->span);
    nest(reader, NESTING_BLOCKS);
    enter(reader);
    advance(reader);
    if (documentation)
        take_line_doc(reader, documentation);
    while (reader->kind != TOKEN_CLOSE_BRACE) {
        if (at_declaration(reader)) {
            read_local(reader, block->parts->body);
        } else {
            vec_push(reader->arena, &block->parts->body, read_statement(reader));
            read_semicolon(reader, vec_last(block->parts->body));
        }
    }
    leave(reader);
    unnest(reader, NESTING_BLOCKS);
    reader->scope = reader->scope->parent;
    return block;
}
