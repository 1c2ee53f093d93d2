/* Indexes the words of host text that stand for the chart's names: those that `@eval` lists, constants with
 * `@alterHostcode`, and the x of `d->x`, by which generated C reaches the chart's variables. */
#include "analysis/scchart/ide/indexer.h"
#include "analysis/scchart/model/query.h"
#include "analysis/scchart/names/scopes.h"

Span without_quotes(const Indexer *indexer, Span span)
{
    const char *text = indexer->index->analysis->sources.items[span.file]->text;
    bool is_quoted = span.end - span.start >= 2 && (text[span.start] == '"' || text[span.start] == '`');
    return is_quoted ? (Span){span.file, span.start + 1, span.end - 1} : span;
}

static const Var *evaluated_var(const Expr *host, Name word)
{
    vec_each (operand, host->operands)
        if (operand->kind == EXPR_REF && operand->var->name == word)
            return operand->var;
    return NULL;
}

static bool follows(const char *word, const char *start, const char *before)
{
    size_t length = strlen(before);
    return (size_t)(word - start) >= length && strncmp(word - length, before, length) == 0;
}

/* `start` is where the host text begins. */
static const Var *var_of_word(Indexer *indexer, const Expr *host, const char *start, const char *word,
                              size_t length)
{
    Name name = names_intern(indexer->arena, &indexer->index->analysis->names, word, length);
    if (follows(word, start, "d->") && !is_word_byte(word[-(int)sizeof "d->"]))
        return scope_member(&chart_of(indexer->scope)->scope, name);
    if (follows(word, start, "->") || follows(word, start, "."))
        return NULL;
    if (evaluated_var(host, name))
        return evaluated_var(host, name);
    const Var *var = scope_lookup(indexer->scope, name);
    return var && var->is_const && annotations_find(var->declaration->annotations, "alterHostcode") ? var
                                                                                                    : NULL;
}

void index_host_text(Indexer *indexer, const Expr *host)
{
    const Source *source = indexer->index->analysis->sources.items[host->span.file];
    /* One that comes from a documentation comment has the span of the whole comment. */
    vec_each (operand, host->operands)
        if (operand->kind == EXPR_REF && source->text[operand->span.start] != '/')
            index_name(indexer, operand->var, without_quotes(indexer, operand->span), ROLE_MENTION);
    size_t length = strlen(host->text);
    if (host->span.end - host->span.start < length + strlen("``"))
        return;
    const char *end = source->text + host->span.end - 1;
    const char *start = end - length;
    for (const char *word = start; word < end; word += length ? length : 1) {
        for (length = 0; is_word_byte(word[length]);)
            length++;
        uint32_t offset = (uint32_t)(word - source->text);
        if (length)
            index_name(indexer, var_of_word(indexer, host, start, word, length),
                       (Span){host->span.file, offset, offset + (uint32_t)length}, ROLE_READ);
    }
}
