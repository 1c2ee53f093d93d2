#include "analysis/syntax/dialect.h"

#include "analysis/base/text.h"

#include <ctype.h>

#include <stdlib.h>

typedef struct {
    const char *text;
    size_t length;
} Slice;

static int compare_with_word(const void *key, const void *item)
{
    const Slice *slice = key;
    const char *word = *(const char *const *)item;
    if (slice->text[0] != word[0])
        return slice->text[0] - word[0];
    int order = strncmp(slice->text, word, slice->length);
    return order ? order : -(word[slice->length] != 0);
}

bool is_reserved_word(const Dialect *dialect, const char *text, size_t length)
{
    Slice slice = {text, length};
    return length > 1 && bsearch(&slice, dialect->reserved_words.items, dialect->reserved_words.count,
                                 sizeof(Spelling), compare_with_word);
}

bool is_unclosed_comment(const char *token, size_t length)
{
    return strncmp(token, "/*", 2) == 0 &&
           (length < strlen("/**/") || strncmp(token + length - 2, "*/", 2) != 0);
}

const char *plain_name_problem(Arena *arena, const Dialect *dialect, const char *name)
{
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '_')
        length++;
    if (!length || name[length] || isdigit((unsigned char)*name))
        return arena_printf(
            arena, "'%s' is not a name: use ASCII letters, digits and '_', and start with a letter", name);
    return is_reserved_word(dialect, name, length) ? arena_printf(arena, "'%s' is a keyword", name) : NULL;
}
