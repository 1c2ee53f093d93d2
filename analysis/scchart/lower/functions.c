/* Statements, and the methods that stay functions. */
#include "analysis/scchart/lower/data_parts.h"

static NetStmts lower_stmts(DataLowering *data, Stmts stmts)
{
    NetStmts lowered = {0};
    vec_each (stmt, stmts)
        vec_push(data->arena, &lowered, lower_stmt(data, stmt));
    return lowered;
}

static const NetStmt *lower_assignment(DataLowering *data, const Stmt *stmt)
{
    const NetTerm *outer = data->target;
    const NetTerm *target = data->target = lower_term(data, stmt->target);
    const NetTerm *value = lower_term(data, stmt->value);
    data->target = outer;
    return net_assign(data->arena, target, stmt->op, value, stmt->origin.span);
}

static uint32_t label_number(DataLowering *data, Name label)
{
    MapValue *number = map_entry(data->arena, &data->labels, (uintptr_t)label, 0);
    if (!number->number)
        number->number = data->labels.count;
    return (uint32_t)number->number - 1;
}

const NetStmt *lower_stmt(DataLowering *data, const Stmt *stmt)
{
    if (stmt->kind == STMT_ASSIGN)
        return lower_assignment(data, stmt);
    NetStmt *lowered = net_stmt(data->arena, NET_EVALUATE, stmt->origin.span);
    switch (stmt->kind) {
    case STMT_PRINT:
        lowered->kind = NET_PRINT;
        vec_each (argument, stmt->value->operands)
            vec_push(data->arena, &lowered->arguments, lower_term(data, argument));
        break;
    case STMT_IF:
    case STMT_WHILE:
        lowered->kind = stmt->kind == STMT_IF ? NET_IF : NET_WHILE;
        lowered->value = lower_term(data, stmt->value);
        lowered->body = lower_stmts(data, stmt->parts->body);
        lowered->otherwise = lower_stmts(data, stmt->parts->otherwise);
        break;
    case STMT_LABEL:
    case STMT_GOTO:
        lowered->kind = stmt->kind == STMT_LABEL ? NET_LABEL : NET_GOTO;
        lowered->number = label_number(data, stmt->parts->word.name);
        break;
    case STMT_RETURN:
        lowered->kind = NET_RETURN;
        lowered->value = lower_term(data, stmt->value);
        break;
    case STMT_MARK:
        lowered->kind = NET_MARK;
        lowered->number = (uint32_t)stmt->value->integer;
        break;
    default:
        if (stmt->value->kind == EXPR_RANDOMIZE)
            lowered->kind = NET_SEED;
        else
            lowered->value = lower_term(data, stmt->value);
    }
    return lowered;
}

static void lower_locals(DataLowering *data, NetFunction *function, const Scope *scope)
{
    vec_each (var, scope->vars)
        if (var->kind == VAR_DATA || var->kind == VAR_INSTANCE)
            lower_declaration(data, &function->locals, var, var->name, STORAGE_LOCAL);
}

const NetFunction *lower_function(DataLowering *data, const Var *method)
{
    NetFunction *function = map_get(&data->lowered, method->method);
    if (function)
        return function;
    function = arena_new(data->arena, NetFunction);
    map_put(data->arena, &data->lowered, method->method, function);
    const char *name = method->member_name ? method->member_name : method->name;
    /* Functions and types share one name space in C. */
    function->name = lower_unique_name(data, &data->netlist->records,
                                       arena_printf(data->arena, "%s_%s", data->netlist->name, name));
    function->result = method->type;
    lower_locals(data, function, &method->method->scope);
    function->parameter_count = function->locals.count;

    const StmtParts *block = method->method->body->parts;
    Map outer_labels = data->labels;
    data->labels = (Map){0};
    lower_locals(data, function, block->scope);
    function->body = lower_stmts(data, block->body);
    data->labels = outer_labels;
    vec_push(data->arena, &data->netlist->functions, function);
    return function;
}
