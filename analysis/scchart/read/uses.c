/* Mentions of charts, regions and types, with their generic arguments and bindings. */
#include "analysis/scchart/read/reader.h"

static GenericArgument read_generic_argument(Reader *reader)
{
    GenericArgument argument = {.span = reader->span};
    Var typed = {0};
    if (read_type(reader, &typed))
        argument.type = typed.type;
    else if (reader->kind != NODE_USE)
        argument.value = read_expression(reader);
    else if ((argument.use = read_use(reader)) == NULL)
        argument.value = new_expr(reader, EXPR_ERROR, argument.span);
    return argument;
}

static void read_generic_arguments(Reader *reader, Use *use)
{
    if (use->generics.count)
        syntax_error(reader, reader->span, "generic arguments go after the type or after each name, not both")
            ->kieler = "Cannot mix generic parameters in variables and declaration";
    use->generics.count = use->generics.capacity = 0;
    nest(reader, NESTING_EXPRESSIONS);
    for (enter(reader); next_item(reader); check_operator_spacing(reader))
        vec_push(reader->arena, &use->generics, read_generic_argument(reader));
    leave(reader);
    unnest(reader, NESTING_EXPRESSIONS);
}

static Argument read_binding(Reader *reader)
{
    Argument argument = {.span = reader->span};
    enter(reader);
    argument.actual = read_expression(reader);
    if (accept(reader, TOKEN_TO)) {
        Expr *formal = read_expression(reader);
        if (formal->kind != EXPR_REF)
            argument.actual = formal;
        else
            argument.formal = formal;
        if (formal->member)
            syntax_error(reader, formal->span,
                         "'to' is followed by an input or output, not by a member of one");
    }
    leave(reader);
    return argument;
}

void read_use_arguments(Reader *reader, Use *use)
{
    if (reader->kind == NODE_GENERIC_ARGUMENTS)
        read_generic_arguments(reader, use);
    if (reader->kind != NODE_BINDINGS)
        return;
    use->has_arguments = true;
    enter(reader);
    Span opening = reader->span;
    while (next_item(reader))
        vec_push(reader->arena, &use->arguments, read_binding(reader));
    if (!use->arguments.count)
        check_empty_parentheses(reader, opening);
    leave(reader);
}

Use *read_use(Reader *reader)
{
    Use *use = arena_new(reader->arena, Use);
    use->span = reader->span;
    enter(reader);
    use->is_super = accept(reader, TOKEN_SUPER);
    use->word = read_plain_name(reader);
    if (accept(reader, TOKEN_DOT)) {
        use->qualifier = use->word;
        use->word = read_plain_name(reader);
    }
    read_use_arguments(reader, use);
    leave(reader);
    return use->word.name ? use : NULL;
}

void read_bases(Reader *reader, State *state)
{
    if (reader->kind != NODE_BASES)
        return;
    for (enter(reader); reader->kind != NODE_END;) {
        advance(reader);
        Use *base = read_use(reader);
        if (base)
            vec_push(reader->arena, &state->bases, base);
        if (base && base->is_super)
            syntax_error(reader, base->span,
                         "'extends' is followed by the name of a chart, without 'super.'");
    }
    leave(reader);
}

static Var *read_generic_parameter(Reader *reader)
{
    Declaration *declaration = arena_new(reader->arena, Declaration);
    declaration->span = reader->span;
    enter(reader);
    Var *generic = read_declared_name(reader, &(Var){.kind = VAR_GENERIC, .declaration = declaration});
    if (accept(reader, TOKEN_IS) && !read_type(reader, generic)) {
        generic->is_instance = accept(reader, TOKEN_REF);
        Use base = {.span = reader->span};
        base.word = read_plain_name(reader);
        generic->use = base.word.name ? arena_copy(reader->arena, &base, sizeof base) : NULL;
    }
    leave(reader);
    return generic;
}

void read_generic_parameters(Reader *reader, State *chart)
{
    if (reader->kind != NODE_GENERIC_PARAMETERS)
        return;
    for (enter(reader); next_item(reader);) {
        Var *generic = read_generic_parameter(reader);
        if (generic->name)
            vec_push(reader->arena, &chart->generics, generic);
    }
    leave(reader);
}
