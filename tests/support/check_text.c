/* The checks whose result is a program's text. */
#include "analysis/fix/edits.h"
#include "analysis/fix/fixes.h"
#include "tests/support/fixture.h"

#include <ctype.h>

static const char *skip_space(const char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    return text;
}

/* Where `got` first differs from `expected`, white space aside; NULL if nowhere. */
static const char *first_difference(const char *got, const char *expected)
{
    for (;; got++, expected++) {
        got = skip_space(got);
        expected = skip_space(expected);
        if (*got != *expected)
            return got;
        if (!*got)
            return NULL;
    }
}

void check_reduction_at(Check check, const char *source, const char *step, const char *expected)
{
    check.options.dump_after = step;
    Fixture *fixture = fixture_read(check, source);
    const Analysis *analysis = fixture_analyse(fixture);
    if (!analysis->dump) {
        fixture_fail(fixture, "the step '%s' does not exist or was not reached\n%s", step,
                     describe_errors(analysis));
        return;
    }
    const char *difference = first_difference(analysis->dump, expected);
    if (!difference)
        return;
    Source dump = {.path = "result", .text = analysis->dump, .length = (uint32_t)strlen(analysis->dump)};
    uint32_t at = (uint32_t)(difference - dump.text);
    Text place = {.arena = fixture->arena};
    describe_span(&place, &dump, (Span){.start = at, .end = at}, "the first difference");
    fixture_fail(fixture, "after the step '%s' the program is\n%s\nbut should be\n%s\n%s", step, dump.text,
                 expected, text_string(&place));
}

const char *fixed_at(Check check, const char *source, const char *title)
{
    Fixture *fixture = fixture_read(check, source);
    Analysis *analysis = fixture_analyse(fixture);
    const Source *root = analysis->sources.items[0];
    Text offers = {.arena = fixture->arena};
    Diagnostics diagnostics = diagnostics_to_fix(analysis);
    vec_each (diagnostic, diagnostics) {
        describe_diagnostic(&offers, analysis, diagnostic);
        Fixes fixes = find_fixes(analysis, diagnostic);
        vec_each (fix, fixes) {
            if (strstr(fix.title, title))
                return edits_apply(fixture->arena, root, (Span){0, 0, root->length}, fix.edits);
            text_printf(&offers, "  fix: %s\n", fix.title);
        }
    }
    fixture_fail(fixture, "no fix has \"%s\" in its title\n%s", title, text_string(&offers));
    return source;
}

void check_fix_at(Check check, const char *source, const char *title, const char *expected)
{
    const char *text = fixed_at(check, source, title);
    if (strcmp(text, expected) != 0)
        fixture_fail(fixture_read(check, source), "the fix \"%s\" gives\n%s\nbut should give\n%s", title,
                     text, expected);
}
