#include "analysis/base/witness.h"

#include "analysis/base/text.h"

void witness_add_scalar(Arena *arena, WitnessTick *tick, const char *name, Type type, double value)
{
    vec_push(arena, tick, (WitnessInput){name, type, {0}, arena_copy(arena, &value, sizeof value)});
}

static void add_true_elements(Arena *arena, Strings *words, WitnessInput array)
{
    for (uint32_t i = 0; i < array.shape.items[0]; i++)
        if (array.values[i] != 0)
            vec_push(arena, words, arena_printf(arena, "%s[%u]", array.name, i));
}

const char *witness_phrase(Arena *arena, WitnessRun witness)
{
    Strings words = {0};
    vec_each (input, vec_last(witness)) {
        if (input.shape.count == 1 && input.type == TYPE_BOOL)
            add_true_elements(arena, &words, input);
        if (input.shape.count || input.values[0] == 0)
            continue;
        vec_push(arena, &words,
                 input.type == TYPE_BOOL ? input.name
                                         : arena_printf(arena, "%s = %.10g", input.name, input.values[0]));
    }
    return arena_printf(arena, "in tick %u%s%s", witness.count, words.count ? " with " : "",
                        join_words(arena, words));
}
