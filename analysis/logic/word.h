/* Two's-complement numbers as literals, lowest bit first. The last bit repeats for ever, so a word is only as
 * long as it needs to be. Words are immutable. Arithmetic wraps at the width that it is given. */
#ifndef TICKWISE_LOGIC_WORD_H
#define TICKWISE_LOGIC_WORD_H

#include "analysis/logic/aig.h"

typedef Lits Word;

static inline Lit word_bit(Word word, uint32_t index)
{
    return word.items[index < word.count ? index : word.count - 1];
}

static inline Lit word_sign(Word word)
{
    return vec_last(word);
}

/* To be filled in, and then trimmed. */
Word word_blank(Aig *aig, uint32_t width);
/* Without the bits that only repeat the sign. */
Word word_trimmed(Word word);
Word word_wrapped(Word word, uint32_t width);

Word word_constant(Aig *aig, int64_t value);
Word word_of_truth(Aig *aig, Lit lit);
Word word_of_inputs(Aig *aig, uint32_t width);
bool word_is_constant(Word word, int64_t *value);

Word word_choose(Aig *aig, Lit condition, Word then, Word otherwise);
Word word_bitwise(Aig *aig, Lit (*operation)(Aig *aig, Lit a, Lit b), Word a, Word b);
Word word_complement(Aig *aig, Word word);

Lit word_is_nonzero(Aig *aig, Word word);
Lit word_equal(Aig *aig, Word a, Word b);
Lit word_less(Aig *aig, Word a, Word b);

Word word_add(Aig *aig, Word a, Word b, uint32_t width);
Word word_subtract(Aig *aig, Word a, Word b, uint32_t width);
Word word_multiply(Aig *aig, Word a, Word b, uint32_t width);

/* As in C. Any result will do for a zero divisor. */
typedef struct {
    Word quotient, remainder;
} Division;
Division word_divide(Aig *aig, Word dividend, Word divisor, uint32_t width);

/* Left for a positive distance, else right and keeping the sign. */
Word word_shifted(Aig *aig, Word word, int distance, uint32_t width);

#endif
