#include "analysis/scchart/ide/keywords.h"

#include "analysis/scchart/read/kinds.h"

/* A snippet is offered where the grammar allows its sample. */
static const struct {
    const char *label, *sample, *template;
} SNIPPETS[] = {
    {"scchart { }", "scchart A {", "scchart ${1:Name} {\n\t$0\n\n\tinitial state ${2:Start}\n}"},
    {"region { }", "region A {", "region ${1:Name} {\n\tinitial state ${2:Start}$0\n}"},
    {"dataflow { }", "dataflow {", "dataflow {\n\t$0\n}"},
    {"initial state", "initial state A", "initial state ${1:Name}"},
    {"final state", "final state A", "final state ${1:Name}"},
    {"state { }", "state A {", "state ${1:Name} {\n\tinitial state ${2:Start}$0\n}"},
    {"state is", "state A is B", "state ${1:Name} is ${2:Chart}($0)"},
    {"if go to", "if a go to A", "if ${1:trigger} go to $0"},
    {"if do go to", "if a do b go to A", "if ${1:trigger} do ${2:effect} go to $0"},
    {"if abort to", "if a abort to A", "if ${1:trigger} abort to $0"},
    {"entry do", "entry do a", "entry do $0"},
    {"during if do", "during if a do b", "during if ${1:trigger} do $0"},
    {"exit do", "exit do a", "exit do $0"},
    {"method () { }", "method a() {", "method ${1:name}($2) {\n\t$0\n}"},
    {"enum { }", "enum A {", "enum ${1:Name} { $0 }"},
    {"class { }", "class A {", "class ${1:Name} {\n\t$0\n} ${2:instance}"},
    {"if { }", "if a { }", "if (${1:condition}) {\n\t$0\n}"},
    {"for ( ) { }", "for (;", "for (int ${1:i} = 0; $1 < ${2:count}; $1++) {\n\t$0\n}"},
    {"while ( ) { }", "while (", "while (${1:condition}) {\n\t$0\n}"},
    {"pre( )", "pre(", "pre($1)"},
    {"val( )", "val(", "val($1)"},
};

/* These are offered in place of their first word. */
static const char *const PHRASES[] = {"go to", "abort to", "join to", "shallow history", "deep deferred"};

/* The grammar leaves the order within a body to the reader. */
static const char BEFORE_STATES[] =
    "bool class clock const during entry enum exit extern float global host input int method ode output "
    "period "
    "private protected public pure ref signal static string strong struct suspend weak";
static const char AFTER_STATES[] = "abort do go if join";
static const char STARTING_SCOPES[] = "connector dataflow final initial override region state violation";

Expectation expectation_after(const Context *context)
{
    Text text = {.arena = context->caret->arena};
    uint32_t end = 0;
    vec_each (lexeme, context->lexemes) {
        if (lexeme.start != end)
            text_add_char(&text, ' ');
        text_add_bytes(&text, context->caret->text + lexeme.start, lexeme.end - lexeme.start);
        end = lexeme.end;
    }
    return expectation_after_text(text.arena, &SCCHART_DIALECT, text_string(&text));
}

static bool is_in_order(const Context *context, Expectation *expectation, const char *text)
{
    size_t length = strcspn(text, " (");
    if (word_is_among(text, length, BEFORE_STATES))
        return !context->follows_state && !context->follows_region;
    if (context->follows_state)
        return true;
    /* Where an action's trigger or effects may come, so may a transition; elsewhere they need a state. */
    return !word_is_among(text, length, AFTER_STATES) || !is_expected(expectation, "go to A") ||
           (!strchr(text, ' ') && is_expected(expectation, "label"));
}

/* The grammar would let a new item follow a complete one on the same line, but nobody writes that. */
static bool is_usual(const Context *context, Expectation *expectation, const char *text)
{
    size_t length = strcspn(text, " (");
    if (word_is_among(text, length, "auto undefined") ||
        lexeme_spells(context, context->lexemes.count - 1, text))
        return false;
    bool may_start_item =
        word_is_among(text, length, BEFORE_STATES) || word_is_among(text, length, STARTING_SCOPES);
    bool is_snippet = text[length] != '\0';
    return !may_start_item || context->starts_item || (!is_snippet && !is_expected(expectation, "}"));
}

static bool fits(const Context *context, Expectation *expectation, const char *text)
{
    return is_expected(expectation, text) && is_in_order(context, expectation, text) &&
           is_usual(context, expectation, text);
}

void offer_keywords(const Context *context, Expectation *expectation, Completions *completions)
{
    for (size_t i = 0; i < COUNT_OF(PHRASES); i++)
        if (fits(context, expectation, PHRASES[i]))
            offer_words(context->caret, completions, PHRASES[i], NULL);
    for (uint32_t i = 0; i < SCCHART_DIALECT.reserved_words.count; i++) {
        const char *word = SCCHART_DIALECT.reserved_words.items[i];
        bool is_phrase = word_is_among(word, strlen(word), "go join") ||
                         (strcmp(word, "abort") == 0 && is_expected(expectation, "abort to"));
        if (!is_phrase && fits(context, expectation, word))
            offer_words(context->caret, completions, word, NULL);
    }
    for (size_t i = 0; i < COUNT_OF(SNIPPETS); i++)
        if (fits(context, expectation, SNIPPETS[i].sample))
            offer_words(context->caret, completions, SNIPPETS[i].label, SNIPPETS[i].template);
}
