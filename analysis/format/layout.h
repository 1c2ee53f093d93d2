/* The formatter's view of a text: a flat list of tokens, which its passes fill in one after another. */
#ifndef TICKWISE_FORMAT_LAYOUT_H
#define TICKWISE_FORMAT_LAYOUT_H

#include "analysis/base/lines.h"
#include "analysis/format/format.h"
#include "analysis/format/rules.h"

/* The place of a token that starts a line: `depth` levels in from the line of the token `anchor`, or from the
 * margin if that is NO_INDEX. */
typedef struct {
    uint32_t anchor, depth;
} Indent;

/* Other tokens are named by their index, or NO_INDEX. */
typedef struct {
    uint32_t start, end;
    uint16_t symbol, traits;
    bool starts_line;
    bool holds_code; /* the line that it starts has more than comments */
    bool follows_blank_line;
    bool may_align;      /* if its author put it under a token of the line above, it stays there */
    uint32_t line;       /* the token that starts its line */
    uint32_t old_column; /* NO_INDEX after a token that spans lines */

    Indent indent;
    uint32_t opener; /* of its block, if it has the trait UNDER_OPENER */
    /* What a comment before it can belong to instead: the last item that heads, the last one that hangs, and
     * the item that started the section. */
    uint32_t head, hanger, section;

    uint32_t column; /* in the result; NO_INDEX like old_column */
    uint32_t blanks; /* before it in the result, unless it starts a line; NO_INDEX leaves them as written */
} Token;

typedef struct {
    Arena *arena;
    const Language *language;
    FormatStyle style;
    const char *text;
    uint32_t length;
    Vec(Token) tokens; /* the last is empty, and stands for the end of the text */
} Layout;

/* Lists the tokens with their traits, and says how the tree indents each. */
void layout_read(Layout *layout, const struct TSTree *tree);

/* Finds the tokens' present lines and columns, then their new columns and blanks. */
void layout_place(Layout *layout);

/* Pads the tokens that their author lined up in columns, so that they still line up. */
void layout_keep_tables(Layout *layout);

/* The edits within a span that put every token in its place. */
Edits layout_edits(const Layout *layout, Span within);

static inline bool is_comment(const Token *token)
{
    return token->traits & COMMENT;
}

#endif
