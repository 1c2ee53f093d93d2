/* The words for an error that is no known slip: what could have stood there. */
#include "analysis/syntax/mend/mender.h"

enum { MOST_EXPECTATIONS = 4 };

static const char *expected_at(Mender *mender, Place place)
{
    Strings found = {0};
    for (uint32_t i = 0; i < mender->dialect->expectations.count && found.count < MOST_EXPECTATIONS; i++) {
        Sample expectation = mender->dialect->expectations.items[i];
        if (!machine_allows(&mender->machine, place, expectation.sample))
            continue;
        vec_push(mender->arena, &found, expectation.description);
        if (expectation.is_final)
            break;
    }
    Text text = {.arena = mender->arena};
    for (uint32_t i = 0; i < found.count; i++)
        text_printf(&text, "%s%s", !i ? "" : i + 1 < found.count ? ", " : " or ", found.items[i]);
    return text_string(&text);
}

Diagnostic describe_surprise(Mender *mender, bool is_unfinished)
{
    uint32_t step = stuck_step(mender);
    is_unfinished = is_unfinished && step;
    Token token = is_unfinished ? written_before(mender, step) : token_of(mender, step);
    const char *found = quoted(mender, token);
    const char *expected = expected_at(mender, place_before(mender, step));
    Diagnostic error = {.span = span_of(mender, token)};
    if (*expected)
        error.message = arena_printf(
            mender->arena, is_unfinished ? "expected %s after %s" : "expected %s, not %s", expected, found);
    else
        error.message = arena_printf(
            mender->arena, is_unfinished ? "something is missing after %s" : "%s cannot stand here", found);
    return error;
}
