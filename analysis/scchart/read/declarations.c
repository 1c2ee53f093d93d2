#include "analysis/scchart/read/reader.h"

bool read_type(Reader *reader, Var *var)
{
    static const Type TYPES[] = {TYPE_BOOL,  TYPE_INT,  TYPE_FLOAT, TYPE_STRING,
                                 TYPE_FLOAT, TYPE_NONE, TYPE_NONE};
    if (reader->kind < TOKEN_BOOL || reader->kind > TOKEN_VOID)
        return false;
    var->type = TYPES[reader->kind - TOKEN_BOOL];
    var->is_clock = reader->kind == TOKEN_CLOCK;
    advance(reader);
    return true;
}

Var *read_declared_name(Reader *reader, const Var *shared)
{
    Var *var = arena_copy(reader->arena, shared, sizeof *shared);
    Extras extras = {.annotations = take_annotations(reader)};
    Word word = read_name(reader);
    var->name = word.name;
    var->origin.span = word.span;
    var->scope = reader->scope;
    var->extras = keep_extras(reader, &extras);
    return var;
}

static void declare(Reader *reader, Var *var)
{
    if (var->name)
        vec_push(reader->arena, &var->scope->vars, var);
}

static void read_combine(Reader *reader, Var *var)
{
    if (!accept(reader, TOKEN_COMBINE))
        return;
    var->combine_op = reader->op;
    var->combine = reader->op ? COMBINE_OPERATOR : reader->kind == TOKEN_NONE ? COMBINE_NONE : COMBINE_HOST;
    advance(reader);
}

static void read_declarator(Reader *reader, const Var *shared)
{
    enter(reader);
    Var *var = read_declared_name(reader, shared);
    read_indices(reader, &var->sizes);
    if (shared->use) {
        var->use = arena_copy(reader->arena, shared->use, sizeof *shared->use);
        read_use_arguments(reader, var->use);
    }
    if (accept(reader, TOKEN_EQUALS))
        var->initial = read_expression(reader);
    read_combine(reader, var);
    Extras extras = var->extras ? *var->extras : (Extras){0};
    read_label(reader, &extras);
    var->extras = keep_extras(reader, &extras);
    declare(reader, var);
    leave(reader);
}

static void read_declarators(Reader *reader, const Var *shared)
{
    while (reader->kind != NODE_END)
        if (!accept(reader, TOKEN_COMMA))
            read_declarator(reader, shared);
}

static void read_qualifiers(Reader *reader, Var *shared)
{
    uint32_t qualifiers = read_modifiers(reader, TOKEN_INPUT, TOKEN_STATIC);
    shared->is_input = qualifiers & 1;
    shared->is_output = qualifiers >> (TOKEN_OUTPUT - TOKEN_INPUT) & 1;
    shared->is_const = qualifiers >> (TOKEN_CONST - TOKEN_INPUT) & 1;
    shared->is_global = qualifiers >> (TOKEN_GLOBAL - TOKEN_INPUT) & 1;
    shared->is_static = qualifiers >> (TOKEN_STATIC - TOKEN_INPUT) & 1;
}

static void read_variables(Reader *reader, Var *shared)
{
    read_qualifiers(reader, shared);
    if (accept(reader, TOKEN_SIGNAL))
        shared->kind = VAR_SIGNAL;
    if (accept(reader, TOKEN_HOST)) {
        shared->type = TYPE_HOST;
        shared->host_type = read_string(reader);
    }
    read_type(reader, shared);
    read_declarators(reader, shared);
}

static void read_refs(Reader *reader, Var *shared)
{
    read_qualifiers(reader, shared);
    if (shared->is_const || shared->is_global || shared->is_static)
        syntax_error(reader, reader->span, "a 'ref' cannot be 'const', 'global' or 'static'");
    advance(reader);
    shared->kind = VAR_REF;
    shared->use = read_use(reader);
    if (shared->use)
        read_declarators(reader, shared);
}

static void read_externs(Reader *reader, Var *shared, Declaration *declaration)
{
    shared->kind = VAR_EXTERN;
    do {
        advance(reader);
        ExternName name = {0};
        for (enter(reader); accept(reader, TOKEN_AT);) {
            Name tag = read_plain_name(reader).name;
            name.tag = name.tag ? name.tag : tag;
        }
        name.text = read_string(reader);
        vec_push(reader->arena, &declaration->extern_names, name);
        leave(reader);
    } while (reader->kind == TOKEN_COMMA);
    read_declarators(reader, shared);
}

static void read_schedules(Reader *reader, Var *shared, Declaration *declaration)
{
    shared->kind = VAR_SCHEDULE;
    advance(reader);
    accept(reader, NODE_STRING);
    if (accept(reader, TOKEN_GLOBAL)) {
        declaration->has_global_protocol = true;
        declaration->is_global_commuting = reader->kind == TOKEN_COMMUTING;
        advance(reader);
    }
    for (; reader->kind != NODE_DECLARATOR; advance(reader))
        if (reader->kind == TOKEN_COMMUTING || reader->kind == TOKEN_CONFLICTING)
            vec_push(reader->arena, &declaration->commuting, reader->kind == TOKEN_COMMUTING);
    read_declarators(reader, shared);
}

static Scope inner_scope(Reader *reader, ScopeKind kind, Word word, const Declaration *declaration)
{
    return (Scope){.kind = kind,
                   .parent = reader->scope,
                   .word = word,
                   .origin.span = declaration->span,
                   .is_damaged = is_in_doubt(reader, declaration->span)};
}

static void read_enum(Reader *reader, Var *shared, Declaration *declaration)
{
    Class *class = shared->class = arena_new(reader->arena, Class);
    class->is_host = accept(reader, TOKEN_HOST);
    advance(reader);
    shared->kind = VAR_ENUM;
    shared->type = TYPE_INT;
    Var *type = read_declared_name(reader, shared);
    declare(reader, type);
    class->scope = inner_scope(reader, SCOPE_CLASS, (Word){type->name, type->origin.span}, declaration);
    Extras extras = {.label = reader->kind == NODE_STRING ? read_string(reader) : NULL};
    class->scope.extras = keep_extras(reader, &extras);
    reader->scope = &class->scope;
    Var shared_by_values = {.kind = VAR_ENUM_VALUE, .type = TYPE_INT, .declaration = declaration};
    while (next_item(reader)) {
        Var *value = read_declared_name(reader, &shared_by_values);
        value->initial = make_int(reader->arena, (int32_t) class->scope.vars.count, value->origin.span);
        declare(reader, value);
        take_line_doc(reader, &declaration->annotations);
    }
    reader->scope = class->scope.parent;
}

static void read_class_body(Reader *reader, Class *class)
{
    reader->scope = &class->scope;
    nest(reader, NESTING_BLOCKS);
    enter(reader);
    advance(reader);
    while (reader->kind != TOKEN_CLOSE_BRACE) {
        bool is_policy = reader->kind == NODE_POLICY;
        if (class->is_struct &&
            (is_policy || reader->kind == NODE_METHOD || reader->kind == NODE_ENUM_DECLARATION))
            syntax_error(reader, reader->span, "a struct holds only variables")->help = "make it a class";
        if (is_policy)
            class->policy = read_policy(reader);
        else
            read_declaration(reader);
    }
    leave(reader);
    unnest(reader, NESTING_BLOCKS);
    reader->scope = class->scope.parent;
}

static Word read_class_name(Reader *reader)
{
    Span span = reader->span;
    if (reader->kind == NODE_STRING)
        return (Word){analysis_name(reader->analysis, read_string(reader)), span};
    return reader->kind == NODE_IDENTIFIER || reader->kind == NODE_DOTTED_NAME ? read_plain_name(reader)
                                                                               : (Word){0};
}

static void read_class(Reader *reader, Var *shared, Declaration *declaration)
{
    Class *class = shared->class = arena_new(reader->arena, Class);
    class->is_host = accept(reader, TOKEN_HOST);
    class->is_struct = reader->kind == TOKEN_STRUCT;
    Span keyword = reader->span;
    advance(reader);
    Word word = read_class_name(reader);
    class->scope = inner_scope(reader, SCOPE_CLASS, word, declaration);
    class->scope.extras = keep_extras(reader, &(Extras){.annotations = declaration->annotations});
    shared->kind = VAR_INSTANCE;
    shared->type = TYPE_RECORD;

    Var *type = arena_copy(reader->arena, shared, sizeof *shared);
    type->kind = VAR_CLASS;
    type->name = word.name;
    type->origin.span = word.name ? word.span : keyword;
    type->scope = reader->scope;
    vec_push(reader->arena, &reader->scope->vars, type);
    read_class_body(reader, class);
    read_declarators(reader, shared);
}

static Declaration *new_declaration(Reader *reader)
{
    Declaration *declaration = arena_new(reader->arena, Declaration);
    declaration->span = reader->span;
    declaration->annotations = take_annotations(reader);
    return declaration;
}

Var read_parameter(Reader *reader)
{
    Var shared = {.declaration = new_declaration(reader)};
    enter(reader);
    read_variables(reader, &shared);
    leave(reader);
    return shared;
}

static void read_parameters(Reader *reader)
{
    Var shared = {0};
    enter(reader);
    Span opening = reader->span;
    while (next_item(reader)) {
        if (reader->kind == NODE_PARAMETER)
            shared = read_parameter(reader);
        else
            read_declarator(reader, &shared);
    }
    if (!shared.declaration)
        check_empty_parentheses(reader, opening);
    leave(reader);
}

static void read_method(Reader *reader, Var *shared, Declaration *declaration)
{
    Method *method = shared->method = arena_new(reader->arena, Method);
    shared->kind = VAR_METHOD;
    method->is_override = accept(reader, TOKEN_OVERRIDE);
    accept(reader, TOKEN_METHOD);
    read_type(reader, shared);
    Var *var = read_declared_name(reader, shared);
    declare(reader, var);
    method->scope = inner_scope(reader, SCOPE_METHOD, (Word){var->name, var->origin.span}, declaration);
    reader->scope = &method->scope;
    read_parameters(reader);
    Extras extras = {0};
    vec_append(reader->arena, &extras.annotations, declaration->annotations);
    if (var->origin.span.start == declaration->span.start)
        check_annotation_before_name(reader, &extras, declaration->span);
    if (var->extras)
        vec_append(reader->arena, &extras.annotations, var->extras->annotations);
    read_clauses(reader, &extras);
    method->scope.extras = keep_extras(reader, &extras);
    if (reader->kind == NODE_BLOCK)
        method->body = read_block(reader, &declaration->annotations);
    reader->scope = method->scope.parent;
}

Declaration *read_declaration(Reader *reader)
{
    Declaration *declaration = new_declaration(reader);
    Var shared = {.declaration = declaration};
    Kind kind = reader->kind;
    enter(reader);
    if (reader->kind >= TOKEN_PUBLIC && reader->kind <= TOKEN_PRIVATE) {
        shared.access = ACCESS_PUBLIC + (reader->kind - TOKEN_PUBLIC);
        advance(reader);
    }
    switch (kind) {
    case NODE_VARIABLE_DECLARATION:
        read_variables(reader, &shared);
        break;
    case NODE_REF_DECLARATION:
        read_refs(reader, &shared);
        break;
    case NODE_EXTERN_DECLARATION:
        read_externs(reader, &shared, declaration);
        break;
    case NODE_SCHEDULE_DECLARATION:
        read_schedules(reader, &shared, declaration);
        break;
    case NODE_ENUM_DECLARATION:
        read_enum(reader, &shared, declaration);
        break;
    case NODE_CLASS_DECLARATION:
        read_class(reader, &shared, declaration);
        break;
    default:
        read_method(reader, &shared, declaration);
    }
    leave(reader);
    if (kind != NODE_METHOD)
        take_line_doc(reader, &declaration->annotations);
    return declaration;
}
