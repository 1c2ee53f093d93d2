/* Statements and functions. */
#include "analysis/run/coder.h"

static void code_print(Coder *coder, const NetStmt *stmt)
{
    emit(coder, DO_SPEND, ROUNDS_PER_PRINT, 0, 0);
    for (uint32_t i = 0; i < stmt->arguments.count; i++) {
        if (i)
            emit(coder, DO_PRINT, coder_constant(coder, TYPE_STRING, (Cell){.text = " "}).cell, TYPE_STRING,
                 0);
        const NetTerm *argument = stmt->arguments.items[i];
        emit(coder, DO_PRINT, code_conversion(coder, code_term(coder, argument), argument->type).cell,
             argument->type, 0);
    }
}

static void code_if(Coder *coder, const NetStmt *stmt)
{
    Label otherwise = coder_label(coder);
    Label past = coder_label(coder);
    code_branch(coder, stmt->value, false, otherwise);
    code_stmts(coder, stmt->body);
    if (stmt->otherwise.count)
        emit_goto(coder, past);
    emit_label(coder, otherwise);
    code_stmts(coder, stmt->otherwise);
    emit_label(coder, past);
}

static void code_repeat(Coder *coder, Label label, Span span)
{
    emit_site(coder, (Site){.kind = SITE_LOOP, .span = span});
    emit(coder, DO_ROUND, 0, 0, 0);
    emit_goto(coder, label);
}

static void code_while(Coder *coder, const NetStmt *stmt)
{
    Label again = coder_label(coder);
    Label past = coder_label(coder);
    emit_label(coder, again);
    code_branch(coder, stmt->value, false, past);
    code_stmts(coder, stmt->body);
    code_repeat(coder, again, stmt->span);
    emit_label(coder, past);
}

static Label numbered_label(Coder *coder, uint32_t number)
{
    MapValue *known = map_entry(coder->arena, &coder->labels, (uintptr_t)coder->function, number);
    if (!known->number)
        known->number = coder_label(coder) + 1;
    return (Label)known->number - 1;
}

static void code_goto(Coder *coder, const NetStmt *stmt)
{
    Label label = numbered_label(coder, stmt->number);
    if (coder->label_addresses.items[label] == NO_INDEX)
        emit_goto(coder, label);
    else
        code_repeat(coder, label, stmt->span);
}

static void code_return(Coder *coder, const NetTerm *value)
{
    const Routine *routine = map_get(&coder->routines, coder->function);
    if (value)
        emit_move(coder, routine->result,
                  code_conversion(coder, code_term(coder, value), coder->function->result));
    emit(coder, DO_RETURN, routine->return_address, 0, 0);
}

void code_stmt(Coder *coder, const NetStmt *stmt)
{
    coder->temporaries_used = 0;
    switch (stmt->kind) {
    case NET_ASSIGN:
        code_assignment(coder, stmt);
        break;
    case NET_EVALUATE:
        code_term(coder, stmt->value);
        break;
    case NET_PRINT:
        code_print(coder, stmt);
        break;
    case NET_SEED:
        emit(coder, DO_SEED, 0, 0, 0);
        break;
    case NET_FAIL:
        emit_site(coder, (Site){.kind = SITE_FAIL, .span = stmt->span, .message = stmt->value->text});
        emit(coder, DO_STOP, 0, 0, 0);
        break;
    case NET_IF:
        code_if(coder, stmt);
        break;
    case NET_WHILE:
        code_while(coder, stmt);
        break;
    case NET_LABEL:
        emit_label(coder, numbered_label(coder, stmt->number));
        break;
    case NET_GOTO:
        code_goto(coder, stmt);
        break;
    case NET_RETURN:
        code_return(coder, stmt->value);
        break;
    case NET_MARK:
        emit(coder, DO_MARK, stmt->number, 0, 0);
        break;
    }
}

void code_stmts(Coder *coder, NetStmts stmts)
{
    vec_each (stmt, stmts)
        code_stmt(coder, stmt);
}

void code_function(Coder *coder, const NetFunction *function)
{
    Routine *routine = arena_new(coder->arena, Routine);
    routine->entry = coder_label(coder);
    routine->return_address = coder_cells(coder, 1);
    /* The result is cleared with the locals, so a function that ends without `return` gives zero. */
    routine->first_local = routine->result = coder_cells(coder, 1);
    vec_each (local, function->locals)
        coder_place_var(coder, local);
    routine->local_size = coder->bytecode->cell_count - routine->first_local;
    map_put(coder->arena, &coder->routines, function, routine);

    coder->function = function;
    emit_label(coder, routine->entry);
    code_stmts(coder, function->body);
    code_return(coder, NULL);
    coder->function = NULL;
    coder->temporaries = (Indices){0};
    coder->temporaries_used = 0;
}
