#include "server/pages/pages.h"

#include <ctype.h>

/* Of the letters that a text has in common with a message. */
enum {
    FEWEST_LETTERS = 8,   /* fewer are chance */
    CERTAIN_LETTERS = 16, /* of a whole message: it is there, whatever else is */
    TELLING_LETTERS = 20  /* in one piece: enough without the rest of the message */
};

static const char GAP = '*';

const Page *page_of(const char *code)
{
    for (const Page *page = PAGES; page->code; page++)
        if (strcmp(page->code, code) == 0)
            return page;
    return NULL;
}

/* From the end of a heading's line up to the next section, without blank lines at either end. */
static const char *body_after(Arena *arena, const char *heading)
{
    const char *start = heading + strcspn(heading, "\n");
    const char *end = strstr(start, "\n## ");
    end = end ? end : start + strlen(start);
    while (start < end && isspace((unsigned char)*start))
        start++;
    while (start < end && isspace((unsigned char)end[-1]))
        end--;
    return arena_string(arena, start, (size_t)(end - start));
}

const char *page_meaning(Arena *arena, const Page *page)
{
    return body_after(arena, page->markdown);
}

const char *page_section(Arena *arena, const Page *page, const char *heading)
{
    const char *at = strstr(page->markdown, arena_printf(arena, "\n## %s\n", heading));
    return at ? body_after(arena, at + 1) : "";
}

/* Only letters and digits are compared, since pasting changes quotes and line breaks. A page's message
 * can be cut into pieces: each <placeholder> and each end of a sentence then becomes a GAP. */
static const char *letters_of(Arena *arena, const char *at, const char *end, bool in_pieces)
{
    Text letters = {.arena = arena};
    for (; at < end; at++) {
        const char *close = in_pieces && *at == '<' ? memchr(at, '>', (size_t)(end - at)) : NULL;
        if (close) {
            text_add_char(&letters, GAP);
            at = close;
        } else if (in_pieces && (*at == '.' || *at == '!')) {
            text_add_char(&letters, GAP);
        } else if (isalnum((unsigned char)*at)) {
            text_add_char(&letters, (char)tolower((unsigned char)*at));
        }
    }
    return text_string(&letters);
}

typedef struct {
    size_t letters;
    bool is_certain;
} Match;

/* Looks for the pieces of a message in their order. A console may show only one of its lines. */
static Match match_pieces(Arena *arena, const char *message, const char *text)
{
    size_t letters = 0;
    bool is_whole = true;
    bool is_telling = false;
    while (*message) {
        size_t length = strcspn(message, (char[]){GAP, '\0'});
        const char *found = strstr(text, arena_string(arena, message, length));
        if (found) {
            text = found + length;
            letters += length;
        }
        is_whole &= found != NULL;
        is_telling |= found && length >= TELLING_LETTERS;
        message += length + (message[length] == GAP);
    }
    return (Match){is_whole || is_telling ? letters : 0, is_whole && letters >= CERTAIN_LETTERS};
}

/* With the best of the page's messages. */
static Match match_page(Arena *arena, const Page *page, const char *text)
{
    Match best = {0};
    for (const char *at = page_section(arena, page, "KIELER says"); (at = strchr(at, '`'));) {
        size_t quotes = strspn(at, "`");
        const char *end = strstr(at + quotes, arena_string(arena, at, quotes));
        if (!end)
            break;
        Match match = match_pieces(arena, letters_of(arena, at, end, true), text);
        if (strstr(letters_of(arena, at, end, false), text))
            match.letters = strlen(text);
        best.letters = match.letters > best.letters ? match.letters : best.letters;
        best.is_certain |= match.is_certain;
        at = end + quotes;
    }
    return best;
}

Pages pages_for_message(Arena *arena, const char *text)
{
    const char *letters = letters_of(arena, text, text + strlen(text), false);
    Vec(Match) matches = {0};
    size_t best = FEWEST_LETTERS;
    for (const Page *page = PAGES; page->code; page++) {
        Match match = match_page(arena, page, letters);
        vec_push(arena, &matches, match);
        best = match.letters > best ? match.letters : best;
    }
    Pages pages = {0};
    for (uint32_t i = 0; i < matches.count; i++)
        if (matches.items[i].is_certain || matches.items[i].letters == best)
            vec_push(arena, &pages, &PAGES[i]);
    return pages;
}
