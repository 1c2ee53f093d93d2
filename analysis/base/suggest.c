#include "analysis/base/suggest.h"

#include "analysis/base/text.h"

#include <ctype.h>

enum { LONGEST_NAME = 64, LETTERS_PER_MISTAKE = 3 };

static uint32_t smaller(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Counts insertions, deletions, replacements and swaps of neighbours. Letter case is free. */
static uint32_t edit_distance(const char *a, uint32_t a_length, const char *b, uint32_t b_length)
{
    uint32_t rows[3][LONGEST_NAME + 1] = {{0}};
    for (uint32_t j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (uint32_t i = 1; i <= a_length; i++) {
        uint32_t *row = rows[i % 3];
        const uint32_t *above = rows[(i + 2) % 3];
        const uint32_t *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (uint32_t j = 1; j <= b_length; j++) {
            row[j] =
                smaller(smaller(above[j], row[j - 1]) + 1, above[j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                row[j] = smaller(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *candidate)
{
    if (!candidate || strcmp(candidate, suggestion->written) == 0)
        return;
    size_t written = strlen(suggestion->written);
    size_t offered = strlen(candidate);
    size_t longer = written > offered ? written : offered;
    size_t allowed = longer / LETTERS_PER_MISTAKE;
    if (longer > LONGEST_NAME || 2 * longer - written - offered > allowed)
        return;
    uint32_t distance = edit_distance(suggestion->written, (uint32_t)written, candidate, (uint32_t)offered);
    if (distance <= allowed && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

const char *suggestion_question(Arena *arena, const Suggestion *suggestion)
{
    return suggestion->best ? arena_printf(arena, "; did you mean '%s'?", suggestion->best) : "";
}

void suggest_replacement(Arena *arena, Diagnostic *diagnostic, Span span, const char *text)
{
    Fix fix = {.title = arena_printf(arena, "write '%s'", text)};
    vec_push(arena, &fix.edits, (Edit){span, text});
    vec_push(arena, &diagnostic->fixes, fix);
}
