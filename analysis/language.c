#include "analysis/language.h"

#include "analysis/scchart/scchart.h"

#include <ctype.h>

static const Language *const LANGUAGES[] = {&SCCHART_LANGUAGE};

const Language *language_at(uint32_t index)
{
    return index < COUNT_OF(LANGUAGES) ? LANGUAGES[index] : NULL;
}

static bool has_extension(const char *path, const char *extension)
{
    const char *at = strrchr(path, '.');
    if (!at)
        return false;
    for (at++; *at && tolower((unsigned char)*at) == *extension; at++)
        extension++;
    return !*at && !*extension;
}

const Language *language_of_path(const char *path)
{
    for (uint32_t i = 0; i < COUNT_OF(LANGUAGES); i++)
        if (has_extension(path, LANGUAGES[i]->extension))
            return LANGUAGES[i];
    return NULL;
}
