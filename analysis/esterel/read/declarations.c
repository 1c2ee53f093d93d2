#include "analysis/esterel/read/reader.h"

/* `node` is the name, or starts with it. */
static Decl *declare(Reader *reader, const Syntax *node, DeclKind kind, Decls *decls)
{
    Ref name = esterel_read_ref(reader, node->first ? node->first : node);
    Decl *decl = esterel_new_decl(reader->arena, reader->program, kind, name.name, name.span);
    decl->whole = node->span;
    if (name.name)
        vec_push(reader->arena, decls, decl);
    return decl;
}

static void read_type(Reader *reader, const Syntax *node, Decl *decl)
{
    decl->is_valued = true;
    if (node->kind == NODE_COMBINATION) {
        node = node->first;
        decl->combine_op = esterel_read_operator(node->next);
        if (!decl->combine_op)
            decl->combine_function = esterel_read_ref(reader, node->next);
    }
    decl->type_name = esterel_read_ref(reader, node->first);
}

void esterel_read_channel(Reader *reader, const Syntax *node, DeclKind kind, Role role, Decls *decls)
{
    Decl *decl = declare(reader, node, kind, decls);
    decl->role = role;
    const Syntax *at = node->first->next;
    if (syntax_take(&at, TOKEN_BECOMES)) {
        decl->initial = esterel_read_expression(reader, at);
        at = at->next;
    }
    if (at)
        read_type(reader, at, decl);
    if (kind == DECL_SENSOR && (!decl->is_valued || decl->initial || is_combined(decl)))
        report_error(reader->analysis, "invalid-declaration", node->span,
                     "a sensor has a type and nothing else, as in 'sensor Level : integer'");
}

static void check_initialiser(Reader *reader, const Syntax *token, DeclKind kind)
{
    const char *wanted = kind == DECL_CONSTANT ? "=" : ":=";
    if ((token->kind == TOKEN_EQUAL) == (kind == DECL_CONSTANT) || syntax_in_doubt(reader->tree, token->span))
        return;
    Diagnostic *error = report_error(reader->analysis, SYNTAX_CODE, token->span,
                                     "a %s gets its value with '%s'", esterel_kind_name(kind), wanted);
    offer_fix(reader->analysis, error, arena_printf(reader->arena, "Write '%s'", wanted), token->span,
              wanted);
}

void esterel_read_typed_names(Reader *reader, const Syntax *node, DeclKind kind, Decls *decls)
{
    const Syntax *type = node->first;
    while (type->next)
        type = type->next;
    for (const Syntax *at = node->first; at != type; at = at->next) {
        Decl *decl = declare(reader, at, kind, decls);
        decl->whole.end = node->span.end;
        read_type(reader, type, decl);
        const Syntax *token = at->first->next;
        if (token) {
            check_initialiser(reader, token, kind);
            decl->initial = esterel_read_expression(reader, token->next);
        }
    }
}

static Refs read_names(Reader *reader, const Syntax *node)
{
    Refs refs = {0};
    syntax_each (child, node)
        vec_push(reader->arena, &refs, esterel_read_ref(reader, child));
    return refs;
}

static void read_signature(Reader *reader, const Syntax *node, DeclKind kind, Decls *decls)
{
    Decl *decl = declare(reader, node, kind, decls);
    const Syntax *list = node->first->next;
    if (kind == DECL_FUNCTION) {
        decl->value_types = read_names(reader, list);
        read_type(reader, list->next, decl);
    } else {
        decl->reference_types = read_names(reader, list);
        decl->value_types = read_names(reader, list->next);
    }
}

static void read_item(Reader *reader, const Syntax *item, Kind keyword, Decls *decls)
{
    static const Role ROLES[] = {[TOKEN_INPUT] = ROLE_INPUT,
                                 [TOKEN_OUTPUT] = ROLE_OUTPUT,
                                 [TOKEN_INPUTOUTPUT] = ROLE_INPUTOUTPUT,
                                 [TOKEN_RETURN] = ROLE_RETURN};
    switch (keyword) {
    case TOKEN_TYPE:
        declare(reader, item, DECL_TYPE, decls);
        break;
    case TOKEN_CONSTANT:
        esterel_read_typed_names(reader, item, DECL_CONSTANT, decls);
        break;
    case TOKEN_FUNCTION:
        read_signature(reader, item, DECL_FUNCTION, decls);
        break;
    case TOKEN_PROCEDURE:
        read_signature(reader, item, DECL_PROCEDURE, decls);
        break;
    case TOKEN_TASK:
        read_signature(reader, item, DECL_TASK, decls);
        break;
    case TOKEN_SENSOR:
        esterel_read_channel(reader, item, DECL_SENSOR, ROLE_INPUT, decls);
        break;
    default:
        esterel_read_channel(reader, item, DECL_SIGNAL, ROLES[keyword], decls);
    }
}

void esterel_read_declaration(Reader *reader, const Syntax *node, Module *module)
{
    if (node->kind == NODE_RELATION_DECLARATION) {
        syntax_each (relation, node)
            vec_push(reader->arena, &module->relations,
                     (Relation){relation->kind == NODE_IMPLICATION, read_names(reader, relation)});
        return;
    }
    for (const Syntax *item = node->first->next; item; item = item->next)
        read_item(reader, item, node->first->kind, &module->decls);
}
