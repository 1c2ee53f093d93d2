#include "server/pages/pages.h"

#include <ctype.h>

/* Fewer letters in common with a message are chance. */
enum { FEWEST_LETTERS = 8 };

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

/* Only letters and digits are compared, since pasting changes quotes and line breaks. In a page's message,
 * each <placeholder> becomes a GAP. */
static const char *letters_of(Arena *arena, const char *at, const char *end, bool has_placeholders)
{
    Text letters = {.arena = arena};
    for (; at < end; at++) {
        const char *close = has_placeholders && *at == '<' ? memchr(at, '>', (size_t)(end - at)) : NULL;
        if (close) {
            text_add_char(&letters, GAP);
            at = close;
        } else if (isalnum((unsigned char)*at)) {
            text_add_char(&letters, (char)tolower((unsigned char)*at));
        }
    }
    return text_string(&letters);
}

/* How many letters of the message the text holds, if it holds all its pieces in order; else 0. */
static size_t match_whole(Arena *arena, const char *message, const char *text)
{
    size_t matched = 0;
    while (*message) {
        size_t length = strcspn(message, (char[]){GAP, '\0'});
        text = strstr(text, arena_string(arena, message, length));
        if (!text)
            return 0;
        text += length;
        matched += length;
        message += length + (message[length] == GAP);
    }
    return matched;
}

/* The letters that the text shares with the best of the page's messages. */
static size_t match_page(Arena *arena, const Page *page, const char *text)
{
    size_t best = 0;
    for (const char *at = page_section(arena, page, "KIELER says"); (at = strchr(at, '`'));) {
        size_t quotes = strspn(at, "`");
        const char *end = strstr(at + quotes, arena_string(arena, at, quotes));
        if (!end)
            break;
        const char *message = letters_of(arena, at, end, true);
        size_t matched = strstr(message, text) ? strlen(text) : match_whole(arena, message, text);
        best = matched > best ? matched : best;
        at = end + quotes;
    }
    return best;
}

Pages pages_for_message(Arena *arena, const char *text)
{
    const char *letters = letters_of(arena, text, text + strlen(text), false);
    Pages pages = {0};
    size_t best = FEWEST_LETTERS;
    for (const Page *page = PAGES; page->code; page++) {
        size_t matched = match_page(arena, page, letters);
        if (matched > best)
            pages.count = 0;
        if (matched >= best) {
            vec_push(arena, &pages, page);
            best = matched;
        }
    }
    return pages;
}
