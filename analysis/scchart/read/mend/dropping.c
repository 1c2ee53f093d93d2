/* The last resort: leave out as little text as lets the rest be read. */
#include "analysis/scchart/read/mend/mender.h"

enum {
    MOST_DROPPED_BEFORE = 24,
    MOST_DROPPED_AFTER = 200,
    /* In tokens. Joining the halves of two lines rarely makes what the user meant. */
    SPLICE_COST = 6,
    MOST_EXPECTATIONS = 4
};

typedef struct {
    const char *sample;
    const char *description;
    bool is_final; /* it covers all that follows in the table */
} Expectation;

static const Expectation EXPECTATIONS[] = {
    {"! a", "a value", true},
    {"initial state", "a declaration, an action, a state or a transition", true},
    {"return", "a statement", true},
    {"a ++", "an effect", true},
    {"scchart a", "'scchart'", true},
    {"go to", "'do' or 'go to'", true},
    {"a", "a name", false},
    {"bool", "a type", false},
    {"state", "'state'", false},
    {"to", "'to'", false},
    {"=", "'='", false},
    {"{", "'{'", false},
    {")", "')'", false},
    {"]", "']'", false},
    {"}", "'}'", false},
    {":", "':'", false},
    {"1", "a number", false},
    {"1.0", "a number with a point", false},
    {"\"\"", "a string", false},
    {"(", "'('", false},
};

static const char *expected_at(Mender *mender, Place place)
{
    Strings found = {0};
    for (uint32_t i = 0; i < COUNT_OF(EXPECTATIONS) && found.count < MOST_EXPECTATIONS; i++) {
        if (!machine_allows(&mender->machine, place, EXPECTATIONS[i].sample))
            continue;
        vec_push(mender->arena, &found, EXPECTATIONS[i].description);
        if (EXPECTATIONS[i].is_final)
            break;
    }
    Text text = {.arena = mender->arena};
    for (uint32_t i = 0; i < found.count; i++)
        text_printf(&text, "%s%s", !i ? "" : i + 1 < found.count ? ", " : " or ", found.items[i]);
    return found.count ? text_string(&text) : "something else";
}

Diagnostic describe_surprise(Mender *mender, bool is_unfinished)
{
    uint32_t step = stuck_step(mender);
    Token token = is_unfinished ? written_before(mender, step) : token_of(mender, step);
    const char *expected = expected_at(mender, place_before(mender, step));
    return (Diagnostic){
        .span = span_of(mender, token),
        .message = is_unfinished && step
                       ? arena_printf(mender->arena, "expected %s after %s", expected, quoted(mender, token))
                       : arena_printf(mender->arena, "expected %s, not %s", expected, quoted(mender, token))};
}

typedef struct {
    Repair repair;
    uint32_t cost;
} Drop;

/* Tries to drop from a step on, up to each later token in turn. Braces are dropped in pairs. */
static void try_dropping_from(Mender *mender, uint32_t first, Drop *best)
{
    uint32_t stuck = stuck_step(mender);
    uint32_t start = token_of(mender, first).start;
    uint32_t end = first < stuck ? mender->steps.items[stuck].offset : start;
    int32_t depth = count_unclosed_braces(&mender->machine, start, end);
    bool has_lines = has_line_break(mender, start, end);
    for (uint32_t cost = stuck - first; cost < best->cost && depth >= 0; cost++) {
        Token next = machine_token_at(&mender->machine, end);
        bool ends_line = has_line_break(mender, end, next.start);
        uint32_t whole_cost = cost + (has_lines && !ends_line ? SPLICE_COST : 0);
        Repair repair = replacing(mender, first, start, end, "");
        uint32_t progress =
            start < end && !depth && whole_cost < best->cost ? repair_progress(mender, &repair) : 0;
        if (progress && whole_cost + FULL_PROGRESS - progress < best->cost)
            *best = (Drop){repair, whole_cost + FULL_PROGRESS - progress};
        if (is_end_of_file(mender, next))
            break;
        has_lines = has_lines || ends_line;
        depth += brace_effect(next.initial);
        end = next.end;
    }
}

bool mend_by_dropping(Mender *mender, Repair *repair)
{
    uint32_t stuck = stuck_step(mender);
    Drop best = {.cost = MOST_DROPPED_AFTER};
    for (uint32_t back = 0; back <= MOST_DROPPED_BEFORE && mender->first_free_step + back <= stuck; back++)
        try_dropping_from(mender, stuck - back, &best);
    if (best.cost == MOST_DROPPED_AFTER)
        return false;
    *repair = best.repair;
    repair->patch.harm = HARM_LOSS;
    bool is_unfinished =
        repair->patch.span.end <= token_of(mender, stuck).start && starts_line(mender, stuck);
    repair->error =
        describe_surprise(mender, is_unfinished || is_end_of_file(mender, token_of(mender, stuck)));
    return true;
}

/* The closing braces that let the file end at a place; NULL if braces are not enough. */
static const char *closing_braces(Mender *mender, Place place)
{
    Text braces = {.arena = mender->arena};
    place.offset = mender->length;
    for (;;) {
        Token token;
        place.inserted = NULL;
        if (machine_step(&mender->machine, &place, &token) == MOVE_ACCEPTED)
            return text_string(&braces);
        place.inserted = "}";
        if (machine_step(&mender->machine, &place, &token) == MOVE_STUCK)
            return NULL;
        text_add_char(&braces, '}');
    }
}

Repair drop_the_rest(Mender *mender)
{
    /* The start of the file ends the search. A place inside an earlier patch cannot be gone back to. */
    for (uint32_t step = stuck_step(mender);; step--) {
        Token token = token_of(mender, step);
        bool is_written = token.start < token.end || step == stuck_step(mender);
        const char *braces = is_written || !step ? closing_braces(mender, place_before(mender, step)) : NULL;
        if (braces) {
            Repair repair = replacing(mender, step, step ? token.start : 0, mender->length, braces);
            repair.patch.harm = HARM_LOSS;
            return repair;
        }
    }
}
