/* How processes are laid out. */
#include "analysis/signal/ide/ide.h"

static const FormatRule TABLE[] = {
    {.nodes = "comment unclosed_comment", .traits = COMMENT},

    {.tokens = "(|", .traits = OPENS},
    {.tokens = "|", .traits = UNDER_OPENER},
    {.tokens = "|)", .traits = CLOSES | UNDER_OPENER},
    {.tokens = "where", .traits = OPENS | FLUSH},
    {.tokens = "=", .parents = "module_definition", .traits = OPENS},
    {.tokens = "pragmas", .traits = OPENS},
    {.tokens = "end", .traits = CLOSES},

    {.tokens = "( {", .parents = "interface parameters", .traits = OPENS},
    {.tokens = ") }", .parents = "interface parameters", .traits = CLOSES},
    {.tokens = "( [ {", .traits = OPENS | TIGHT_AFTER},
    {.tokens = "( [ {", .parents = "arguments static_arguments conversion index", .traits = OPENS | TIGHT},
    {.tokens = ") ] }", .traits = CLOSES | TIGHT_BEFORE},
    {.tokens = "]", .parents = "array_type", .traits = CLOSES | TIGHT},

    {.tokens = ", ; $", .traits = TIGHT_BEFORE},
    {.tokens = ":", .traits = TIGHT},
    {.tokens = "+ - ^", .parents = "unary initial_value", .traits = TIGHT_AFTER},
};

/* Both `x$1` and `x$ init 0` are usual; and `^ 0` is not the token `^0`. */
static bool keeps_blanks_after(const char *token, uint32_t length)
{
    return length == 1 && (*token == '$' || (*token == '^' && token[1 + strspn(token + 1, " \t")] == '0'));
}

const FormatRules SIGNAL_FORMAT = {TABLE, COUNT_OF(TABLE), keeps_blanks_after};
