/* What a language tells the formatter: a table that gives traits to the tokens and nodes of its grammar.
 *
 * Without any rule, tokens are one blank apart, the children of the root start at the margin, and a line that
 * continues a node is indented once from the line on which that node starts. */
#ifndef TICKWISE_FORMAT_RULES_H
#define TICKWISE_FORMAT_RULES_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    /* Of tokens. */
    TIGHT_BEFORE = 1 << 0, /* no blank, unless two words or two operators would run together */
    TIGHT_AFTER = 1 << 1,
    TIGHT = TIGHT_BEFORE | TIGHT_AFTER,
    OPENS = 1 << 2,   /* its later siblings are items, indented once, up to one that closes */
    CLOSES = 1 << 3,  /* a token such as `else` both closes and opens */
    FLUSH = 1 << 4,   /* is not indented when it continues a node on a new line; also of nodes */
    SECTION = 1 << 5, /* the items after the one that it ends are indented once more */
    COMMENT = 1 << 6,

    /* Of items. */
    ENDS_SECTION = 1 << 7,
    HEADS = 1 << 8,   /* items and comments can hang under it */
    HANGS = 1 << 9,   /* is indented once more than its siblings */
    PREFIX = 1 << 10, /* belongs to the next item, and is indented like it */

    /* Of nodes. */
    BODY = 1 << 11, /* has no brackets; its children are items, indented once from the start of its parent */

    /* Of tokens, again. */
    UNDER_OPENER =
        1 << 12, /* if it starts a line, it stands under the second character of its block's opener */
} Trait;

/* Names of the grammar, with blanks between them. A rule with parents replaces one without. */
typedef struct {
    const char *tokens; /* anonymous ones */
    const char *nodes;  /* named ones */
    const char *parents;
    uint32_t traits;
} FormatRule;

typedef struct FormatRules {
    const FormatRule *table;
    uint32_t count;
    /* Whether the blanks after a token must stay as they are written. May be NULL. */
    bool (*keeps_blanks_after)(const char *token, uint32_t length);
} FormatRules;

#endif
