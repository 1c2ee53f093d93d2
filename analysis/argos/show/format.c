/* How programs are laid out. */
#include "analysis/argos/show/show.h"

static const FormatRule TABLE[] = {
    {.nodes = "comment", .traits = COMMENT},

    {.nodes = "state", .traits = HEADS},
    {.tokens = "{", .traits = OPENS | FLUSH},
    {.tokens = "}", .traits = CLOSES},
    {.tokens = "||", .traits = FLUSH},
    {.nodes = "call controller internal when weave", .parents = "parallel", .traits = FLUSH},

    {.tokens = "(", .traits = OPENS | TIGHT},
    {.tokens = "(", .parents = "group when", .traits = OPENS | TIGHT_AFTER},
    {.tokens = ")", .traits = CLOSES | TIGHT_BEFORE},
    {.tokens = ", ;", .traits = TIGHT_BEFORE},
    {.tokens = "~", .traits = TIGHT_AFTER},
    {.tokens = "-", .parents = "unary number", .traits = TIGHT_AFTER},
};

const FormatRules ARGOS_FORMAT = {TABLE, COUNT_OF(TABLE), NULL};
