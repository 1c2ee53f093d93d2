#include "analysis/syntax/dialect.h"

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
