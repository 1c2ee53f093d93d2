#include "analysis/prove/host.h"

#include "analysis/netlist/accesses.h"
#include "analysis/netlist/build.h"
#include "analysis/netlist/expression.h"
#include "analysis/netlist/rewrite.h"

#include <ctype.h>

enum { DEEPEST_MACRO = 16 };

typedef struct {
    NetRewriter rewriter;
    const Netlist *netlist;
    HostConstants constants;
} Remover;

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_' ||
           (text[length] == '.' && isdigit((unsigned char)*text)))
        length++;
    return length;
}

/* As the preprocessor would. False if a name is left over. */
static bool expand_macros(const Remover *remover, const char *text, Text *expanded, int depth)
{
    while (*text && depth < DEEPEST_MACRO && expanded->count < LIMIT_EXPRESSION_BYTES) {
        size_t length = word_length(text);
        const char *value = NULL;
        vec_each (constant, remover->constants)
            if (!value && length && strncmp(constant.name, text, length) == 0 && !constant.name[length])
                value = constant.value;
        if (!length || isdigit((unsigned char)*text))
            text_add_bytes(expanded, text, length = length ? length : 1);
        else if (!value || !expand_macros(remover, value, expanded, depth + 1))
            return false;
        text += length;
    }
    return !*text;
}

static const NetTerm *replace_term(NetRewriter *rewriter, NetTerm *term)
{
    const Remover *remover = (Remover *)rewriter;
    Arena *arena = rewriter->arena;
    const NetTerm *const *operands = term->operands.items;
    Text expanded = {.arena = arena};
    if (term->kind == TERM_HOST_TEXT && term->text && expand_macros(remover, term->text, &expanded, 0)) {
        const NetTerm *value =
            expression_parse(arena, &(ExpressionScope){.netlist = remover->netlist, .element = NO_INDEX},
                             text_string(&expanded))
                .term;
        /* Pasted without parentheses, an operation could bind otherwise than it reads. */
        bool is_closed =
            value && (value->operands.count < 2 || (expanded.items[0] == '(' && vec_last(expanded) == ')') ||
                      !strpbrk(term->text, "<>=&|?"));
        return is_closed ? value : term;
    }
    if (term->kind != TERM_OPERATOR || term->type != TYPE_HOST)
        return term;
    if (term->op == OP_CHOOSE)
        return net_choose(arena, operands[0], operands[1], operands[2], term->span);
    return term->operands.count == 1 ? net_unary(arena, term->op, operands[0], term->span)
                                     : net_binary(arena, term->op, operands[0], operands[1], term->span);
}

static bool can_change_nothing(const NetTerm *term)
{
    if (term->kind == TERM_HOST_TEXT)
        return term->text && !strstr(term->text, "d->");
    if (term->kind == TERM_CALL || term->kind == TERM_ADDRESS || term->kind == TERM_HOST_METHOD ||
        is_whole_place(term))
        return false;
    vec_each (operand, term->operands)
        if (!can_change_nothing(operand))
            return false;
    return true;
}

static const NetStmt *drop_harmless(NetRewriter *rewriter, NetStmt *stmt)
{
    bool is_host = stmt->kind == NET_EVALUATE &&
                   (stmt->value->kind == TERM_HOST_CALL || stmt->value->kind == TERM_HOST_TEXT);
    return is_host && can_change_nothing(stmt->value)
               ? net_sequence(rewriter->arena, (NetStmts){0}, stmt->span)
               : stmt;
}

Netlist *netlist_without_host(Arena *arena, const Netlist *netlist, HostConstants constants)
{
    Remover remover = {{.arena = arena, .term = replace_term, .stmt = drop_harmless}, netlist, constants};
    return netlist_rewrite(&remover.rewriter, netlist);
}

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

void read_defines(Arena *arena, const char *text, HostConstants *constants)
{
    static const char DEFINE[] = "define";
    for (const char *line = text; *line; line += strcspn(line, "\r\n"), line += strspn(line, "\r\n")) {
        const char *at = skip_blanks(line);
        if (*at != '#' || strncmp(at = skip_blanks(at + 1), DEFINE, strlen(DEFINE)) != 0)
            continue;
        const char *name = skip_blanks(at + strlen(DEFINE));
        size_t name_length = word_length(name);
        const char *value = skip_blanks(name + name_length);
        size_t length = 0;
        while (!strchr("\r\n", value[length]) &&
               !(value[length] == '/' && (value[length + 1] == '/' || value[length + 1] == '*')))
            length++;
        while (length && isspace((unsigned char)value[length - 1]))
            length--;
        if (name_length && name[name_length] != '(' && length)
            vec_push(
                arena, constants,
                (HostConstant){arena_string(arena, name, name_length), arena_string(arena, value, length)});
    }
}
