#include "server/io/wording.h"
#include "tests/support/fixture.h"

static bool is_at(const Mark *mark, const Analysis *analysis, Span span)
{
    if (analysis->sources.items[span.file] != mark->source)
        return false;
    if (!mark->has_carets)
        return mark->line.start <= span.start && span.start <= mark->line.end;
    bool has_comparable_end = span.start < span.end && span.end <= mark->line.end;
    return span.start == mark->range.start && (!has_comparable_end || span.end == mark->range.end);
}

static bool expects(const Mark *mark, const Analysis *analysis, const Diagnostic *diagnostic)
{
    return is_at(mark, analysis, diagnostic->span) &&
           strcmp(mark->kind, severity_name(diagnostic->severity)) == 0 &&
           (!mark->code || strcmp(mark->code, diagnostic->code) == 0) &&
           strstr(diagnostic->message, mark->words);
}

static bool finds_related(const Mark *mark, const Analysis *analysis)
{
    vec_each (diagnostic, analysis->diagnostics)
        vec_each (related, diagnostic->related)
            if (is_at(mark, analysis, related.span) && strstr(related.message, mark->words))
                return true;
    return false;
}

/* A diagnostic satisfies one mark only. */
static bool claims_diagnostic(const Mark *mark, const Analysis *analysis, bool *is_claimed)
{
    for (uint32_t i = 0; i < analysis->diagnostics.count; i++)
        if (!is_claimed[i] && expects(mark, analysis, analysis->diagnostics.items[i])) {
            is_claimed[i] = true;
            return true;
        }
    return false;
}

static void describe_related(Text *report, const Analysis *analysis)
{
    text_add(report, "the related places are:\n");
    vec_each (diagnostic, analysis->diagnostics)
        vec_each (related, diagnostic->related)
            describe_span(report, analysis->sources.items[related.span.file], related.span,
                          arena_printf(report->arena, "related: %s", related.message));
}

void check_diagnostics_at(Check check, const char *source)
{
    Fixture *fixture = fixture_read(check, source);
    const Analysis *analysis = fixture_analyse(fixture);
    bool *is_claimed = arena_array(fixture->arena, bool, analysis->diagnostics.count);
    bool misses_related = false;
    Text report = {.arena = fixture->arena};
    vec_each (mark, fixture->marks) {
        bool is_related = strcmp(mark.kind, "related") == 0;
        if (is_related ? finds_related(&mark, analysis) : claims_diagnostic(&mark, analysis, is_claimed))
            continue;
        misses_related |= is_related;
        text_add(&report, "expected, but not reported:\n");
        describe_span(&report, mark.source, mark.range, mark.text);
    }
    for (uint32_t i = 0; i < analysis->diagnostics.count; i++)
        if (!is_claimed[i]) {
            text_add(&report, "reported, but not expected:\n");
            describe_diagnostic(&report, analysis, analysis->diagnostics.items[i]);
        }
    if (misses_related)
        describe_related(&report, analysis);
    if (report.count)
        fixture_fail(fixture, "the diagnostics are not the marked ones\n%s", text_string(&report));
}
