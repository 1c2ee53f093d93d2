/* The items of an aspect. */
#include "analysis/argos/read/reader.h"

static Span keyword_of(const Syntax *item)
{
    uint32_t length = 0;
    while (is_word_byte(item->text[length]))
        length++;
    uint32_t end = item->span.start + length;
    return (Span){item->span.file, item->span.start, end < item->span.end ? end : item->span.end};
}

/* Reports the item if it is not. */
static bool is_welcome(Reader *reader, const Syntax *item, bool is_repeated, DefinitionKind only_in)
{
    const Definition *definition = reader->definition;
    const char *keyword = span_text(reader->analysis, keyword_of(item));
    bool is_foreign = only_in != DEFINITION_PROCESS && only_in != definition->kind;
    if (is_foreign)
        report_error(reader->analysis, "invalid-aspect", keyword_of(item), "only a %s aspect can have '%s'",
                     only_in == DEFINITION_TO_INIT ? "toInit" : "recovery", keyword);
    else if (is_repeated)
        report_error(reader->analysis, "invalid-aspect", keyword_of(item), "'%s' already has its '%s'",
                     definition->name, keyword);
    return !is_foreign && !is_repeated;
}

static void read_marker(Reader *reader, const Syntax *item, Aspect *aspect)
{
    const Syntax *name = item->first;
    bool is_join_point = syntax_take(&name, NODE_JOIN_POINT);
    Mention *marker = is_join_point ? &aspect->join_point : &aspect->recovery_signal;
    if (is_welcome(reader, item, marker->name, is_join_point ? DEFINITION_PROCESS : DEFINITION_RECOVERY))
        *marker = mention_of(reader, name);
}

static void read_helper(Reader *reader, const Syntax *item, Aspect *aspect)
{
    const Syntax *node = item->first;
    Call *call = &aspect->recovery;
    DefinitionKind only_in = DEFINITION_RECOVERY;
    if (syntax_take(&node, NODE_POINTCUT)) {
        call = &aspect->pointcut;
        only_in = DEFINITION_PROCESS;
    } else if (syntax_take(&node, NODE_INSERT)) {
        call = &aspect->insert;
        only_in = DEFINITION_TO_INIT;
    }
    if (is_welcome(reader, item, call->name, only_in))
        argos_read_call(reader, node, call);
}

static Instant read_instant(Reader *reader, const Syntax *node)
{
    Instant instant = {.span = node->span};
    syntax_each (literal, node) {
        if (literal->kind != NODE_LITERAL)
            continue;
        const Syntax *name = literal->first;
        bool is_negated = syntax_take(&name, NODE_NOT);
        vec_push(reader->arena, &instant.literals, (Literal){mention_of(reader, name), !is_negated});
    }
    return instant;
}

static void read_trace(Reader *reader, const Syntax *item, Aspect *aspect)
{
    if (!is_welcome(reader, item, aspect->trace_span.end, DEFINITION_TO_INIT))
        return;
    const Syntax *start = after_keyword(item);
    aspect->trace_span = item->span;
    aspect->start = start->kind == NODE_INIT   ? TRACE_FROM_INIT
                    : start->kind == NODE_THIS ? TRACE_FROM_SOURCE
                                               : TRACE_FROM_TARGET;
    for (const Syntax *instant = start->next; instant; instant = instant->next)
        vec_push(reader->arena, &aspect->trace, read_instant(reader, instant));
}

void argos_read_items(Reader *reader, const Syntax *first, Definition *definition)
{
    Aspect *aspect = &definition->aspect;
    for (const Syntax *item = first; item; item = item->next) {
        if (item->kind == NODE_MARKER)
            read_marker(reader, item, aspect);
        else if (item->kind == NODE_HELPER)
            read_helper(reader, item, aspect);
        else if (item->kind == NODE_TRACE)
            read_trace(reader, item, aspect);
        else if (is_welcome(reader, item, aspect->advice_outputs.count, DEFINITION_PROCESS))
            syntax_each (name, item)
                vec_push(reader->arena, &aspect->advice_outputs, mention_of(reader, name));
    }
}
