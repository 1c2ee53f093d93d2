/* The checks whose result is a program's text. */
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

/* Edits that start at the same place apply in the order in which they are listed. */
static const char *apply_fix(Arena *arena, const Source *source, const Fix *fix)
{
    Text text = {.arena = arena};
    uint32_t kept_from = 0;
    for (uint32_t at = 0; at <= source->length; at++) {
        vec_each (edit, fix->edits)
            if (edit.span.file == 0 && edit.span.start == at) {
                text_add(&text, edit.text);
                kept_from = edit.span.end > kept_from ? edit.span.end : kept_from;
            }
        if (at >= kept_from && at < source->length)
            text_add_char(&text, source->text[at]);
    }
    return text_string(&text);
}

static uint32_t count_code(const Analysis *analysis, const char *code)
{
    uint32_t count = 0;
    vec_each (diagnostic, analysis->diagnostics)
        count += strcmp(diagnostic->code, code) == 0;
    return count;
}

static void check_fixed_text(Fixture *fixture, const char *code, const Fix *fix, const char *expected)
{
    Source *source = fixture->files.items[0];
    source->text = apply_fix(fixture->arena, source, fix);
    if (strcmp(source->text, expected) != 0)
        fixture_fail(fixture, "the fix \"%s\" gives\n%s\nbut should give\n%s", fix->title, source->text,
                     expected);
    uint32_t before = count_code(&fixture->analysis, code);
    if (count_code(fixture_analyse(fixture), code) >= before)
        fixture_fail(fixture, "the fix \"%s\" does not remove '%s'\n%s", fix->title, code,
                     describe_errors(&fixture->analysis));
}

void check_fix_at(Check check, const char *source, const char *title, const char *expected)
{
    Fixture *fixture = fixture_read(check, source);
    const Analysis *analysis = fixture_analyse(fixture);
    Text offers = {.arena = fixture->arena};
    vec_each (diagnostic, analysis->diagnostics) {
        describe_diagnostic(&offers, analysis, diagnostic);
        vec_each (fix, diagnostic->fixes) {
            if (strstr(fix.title, title)) {
                check_fixed_text(fixture, diagnostic->code, &fix, expected);
                return;
            }
            text_printf(&offers, "  fix: %s\n", fix.title);
        }
    }
    fixture_fail(fixture, "no fix has \"%s\" in its title\n%s", title, text_string(&offers));
}
