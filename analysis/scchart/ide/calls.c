/* Finds the method call or the list of bindings that the caret is in. */
#include "analysis/scchart/ide/context.h"
#include "analysis/scchart/ide/ide.h"

static uint32_t position_of(const Context *context, Symbols parameters, uint32_t name)
{
    uint32_t position = 0;
    while (position < parameters.count && !lexeme_spells(context, name, parameters.items[position]->name))
        position++;
    return position;
}

/* A comma moves on to the next parameter, and `to` jumps to the one that it names. */
static uint32_t argument_at_caret(const Context *context, uint32_t parenthesis, Symbols parameters)
{
    uint32_t position = 0;
    uint32_t depth = 0;
    for (uint32_t at = parenthesis + 1; at < context->lexemes.count; at++) {
        depth += lexeme_is(context, at, "( [ {");
        depth -= lexeme_is(context, at, ") ] }");
        if (!depth && lexeme_is(context, at, ","))
            position++;
        if (!depth && lexeme_is(context, at, "to"))
            position = position_of(context, parameters, at + 1);
    }
    return position;
}

static Symbols callees_at(const Context *context, uint32_t parenthesis)
{
    const Caret *caret = context->caret;
    Symbols callees = {0};
    const Symbol *chart = index_find(caret->index, chart_bound_at(context, parenthesis));
    if (chart)
        vec_push(caret->arena, &callees, chart);
    Vars vars = chart ? (Vars){0} : vars_of_path(context, parenthesis - 1);
    vec_each (var, vars)
        if (var->kind == VAR_METHOD)
            vec_push(caret->arena, &callees, index_find(caret->index, var));
    return callees;
}

OpenCall open_call_in_chart(const Caret *caret)
{
    enum { MOST_ENCLOSING = 8 }; /* parentheses that only group, or belong to `pre` or `val` */
    const Context context = context_read(caret, caret->offset);
    Context outer = context;
    for (uint32_t level = 0; level < MOST_ENCLOSING && open_parenthesis(&outer) != NO_INDEX; level++) {
        uint32_t parenthesis = open_parenthesis(&outer);
        Symbols callees = callees_at(&context, parenthesis);
        if (callees.count)
            return (OpenCall){callees,
                              argument_at_caret(&context, parenthesis, callees.items[0]->parameters)};
        outer.lexemes.count = parenthesis;
    }
    return (OpenCall){0};
}
