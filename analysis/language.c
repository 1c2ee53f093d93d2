#include "analysis/language.h"

#include "analysis/argos/argos.h"
#include "analysis/esterel/esterel.h"
#include "analysis/scchart/scchart.h"
#include "analysis/signal/signal.h"

static const Language *const LANGUAGES[] = {&SCCHART_LANGUAGE, &ESTEREL_LANGUAGE, &ARGOS_LANGUAGE,
                                            &SIGNAL_LANGUAGE};

const Language *language_at(uint32_t index)
{
    return index < COUNT_OF(LANGUAGES) ? LANGUAGES[index] : NULL;
}

const Language *language_of_path(const char *path)
{
    const char *dot = strrchr(path, '.');
    for (uint32_t i = 0; dot && i < COUNT_OF(LANGUAGES); i++)
        if (equal_ignoring_case(dot + 1, LANGUAGES[i]->extension))
            return LANGUAGES[i];
    return NULL;
}
