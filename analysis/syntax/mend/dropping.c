/* The last resort: leave out as little text as lets the rest be read. */
#include "analysis/syntax/mend/mender.h"

enum {
    MOST_DROPPED_BEFORE = 24,
    MOST_DROPPED_AFTER = 200,
    /* In tokens. Joining the halves of two lines rarely makes what the user meant. */
    SPLICE_COST = 6
};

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
    uint32_t next_line_cost = follows_unfinished_line(mender) ? MOST_DROPPED_BEFORE : 0;
    for (uint32_t cost = stuck - first; cost < best->cost && depth >= 0; cost++) {
        Token next = machine_token_at(&mender->machine, end);
        bool ends_line = has_line_break(mender, end, next.start);
        uint32_t whole_cost = cost + (has_lines && !ends_line ? SPLICE_COST : 0) +
                              (end > token_of(mender, stuck).start ? next_line_cost : 0);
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

/* Reads the first closer that fits; NULL if none does. */
static const char *close_innermost(Mender *mender, Place *place)
{
    for (uint32_t i = 0; i < mender->dialect->closers.count; i++) {
        const char *closer = mender->dialect->closers.items[i];
        if (!machine_allows(&mender->machine, *place, closer))
            continue;
        Token token;
        for (place->inserted = closer; *place->inserted;)
            machine_step(&mender->machine, place, &token);
        return closer;
    }
    return NULL;
}

/* The closers that let the file end at a place; NULL if closers are not enough. */
static const char *closing_text(Mender *mender, Place place)
{
    Text text = {.arena = mender->arena};
    place.offset = mender->length;
    for (;;) {
        Token token;
        place.inserted = NULL;
        if (machine_step(&mender->machine, &place, &token) == MOVE_ACCEPTED)
            return text_string(&text);
        const char *closer = close_innermost(mender, &place);
        if (!closer)
            return NULL;
        text_printf(&text, " %s", closer);
    }
}

Repair drop_the_rest(Mender *mender)
{
    /* The start of the file ends the search. A place inside an earlier patch cannot be gone back to. */
    for (uint32_t step = stuck_step(mender);; step--) {
        Token token = token_of(mender, step);
        bool is_free = is_written(token) || step == stuck_step(mender);
        const char *closers = is_free || !step ? closing_text(mender, place_before(mender, step)) : NULL;
        if (closers) {
            Repair repair = replacing(mender, step, step ? token.start : 0, mender->length, closers);
            repair.patch.harm = HARM_LOSS;
            return repair;
        }
    }
}
