#include "analysis/logic/word.h"

static uint32_t larger(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

static uint32_t smaller(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

Word word_blank(Aig *aig, uint32_t width)
{
    return (Word){arena_array(aig->arena, Lit, width), width, width};
}

Word word_trimmed(Word word)
{
    while (word.count > 1 && word.items[word.count - 1] == word.items[word.count - 2])
        word.count--;
    return word;
}

Word word_wrapped(Word word, uint32_t width)
{
    word.count = smaller(word.count, width);
    return word_trimmed(word);
}

Word word_constant(Aig *aig, int64_t value)
{
    uint32_t width = 1;
    for (uint64_t rest = value < 0 ? ~(uint64_t)value : (uint64_t)value; rest; rest >>= 1)
        width++;
    Word word = word_blank(aig, width);
    for (uint32_t i = 0; i < width; i++)
        word.items[i] = (uint64_t)value >> i & 1;
    return word;
}

Word word_of_truth(Aig *aig, Lit lit)
{
    Word word = word_blank(aig, 2);
    word.items[0] = lit;
    return word_trimmed(word);
}

Word word_of_inputs(Aig *aig, uint32_t width)
{
    Word word = word_blank(aig, width);
    for (uint32_t i = 0; i < width; i++)
        word.items[i] = aig_input(aig);
    return word;
}

bool word_is_constant(Word word, int64_t *value)
{
    uint64_t bits = 0;
    for (uint32_t i = 0; i < larger(64, word.count); i++) {
        if (word_bit(word, i) > LIT_TRUE)
            return false;
        bits |= i < 64 ? (uint64_t)word_bit(word, i) << i : 0;
    }
    *value = (int64_t)bits;
    return true;
}

Word word_choose(Aig *aig, Lit condition, Word then, Word otherwise)
{
    if (condition <= LIT_TRUE)
        return condition ? then : otherwise;
    Word word = word_blank(aig, larger(then.count, otherwise.count));
    for (uint32_t i = 0; i < word.count; i++)
        word.items[i] = aig_choose(aig, condition, word_bit(then, i), word_bit(otherwise, i));
    return word_trimmed(word);
}

Word word_bitwise(Aig *aig, Lit (*operation)(Aig *aig, Lit a, Lit b), Word a, Word b)
{
    Word word = word_blank(aig, larger(a.count, b.count));
    for (uint32_t i = 0; i < word.count; i++)
        word.items[i] = operation(aig, word_bit(a, i), word_bit(b, i));
    return word_trimmed(word);
}

Word word_complement(Aig *aig, Word word)
{
    return word_bitwise(aig, aig_xor, word, word_constant(aig, -1));
}

Lit word_is_nonzero(Aig *aig, Word word)
{
    Lit any = LIT_FALSE;
    vec_each (bit, word)
        any = aig_or(aig, any, bit);
    return any;
}

Lit word_equal(Aig *aig, Word a, Word b)
{
    /* From the top, so that comparisons of one word with neighbouring constants share their gates. */
    Lit same = LIT_TRUE;
    for (uint32_t i = larger(a.count, b.count); i-- > 0;)
        same = aig_and(aig, same, lit_not(aig_xor(aig, word_bit(a, i), word_bit(b, i))));
    return same;
}

static Lit majority(Aig *aig, Lit a, Lit b, Lit c)
{
    Lit both = aig_and(aig, a, b);
    return aig_or(aig, both, aig_and(aig, c, aig_or(aig, a, b)));
}

Lit word_less(Aig *aig, Word a, Word b)
{
    uint32_t sign = larger(a.count, b.count) - 1;
    Lit less = LIT_FALSE;
    for (uint32_t i = 0; i <= sign; i++)
        less =
            majority(aig, lit_not_if(word_bit(a, i), i < sign), lit_not_if(word_bit(b, i), i == sign), less);
    return less;
}

static Word add_with_carry(Aig *aig, Word a, Word b, Lit carry, uint32_t width)
{
    Word sum = word_blank(aig, smaller(larger(a.count, b.count) + 1, width));
    for (uint32_t i = 0; i < sum.count; i++) {
        sum.items[i] = aig_xor(aig, aig_xor(aig, word_bit(a, i), word_bit(b, i)), carry);
        if (i + 1 < sum.count)
            carry = majority(aig, word_bit(a, i), word_bit(b, i), carry);
    }
    return word_trimmed(sum);
}

Word word_add(Aig *aig, Word a, Word b, uint32_t width)
{
    return add_with_carry(aig, a, b, LIT_FALSE, width);
}

Word word_subtract(Aig *aig, Word a, Word b, uint32_t width)
{
    return add_with_carry(aig, a, word_complement(aig, b), LIT_TRUE, width);
}

Word word_shifted(Aig *aig, Word word, int distance, uint32_t width)
{
    int length = (int)word.count + distance;
    Word shifted = word_blank(aig, smaller(length > 0 ? (uint32_t)length : 1, width));
    for (int i = distance > 0 ? distance : 0; i < (int)shifted.count; i++)
        shifted.items[i] = word_bit(word, (uint32_t)(i - distance));
    return word_trimmed(shifted);
}

Word word_multiply(Aig *aig, Word a, Word b, uint32_t width)
{
    int64_t unused = 0;
    if (!word_is_constant(b, &unused) && (word_is_constant(a, &unused) || a.count < b.count))
        return word_multiply(aig, b, a, width);
    Word zero = word_constant(aig, 0);
    Word product = zero;
    for (uint32_t i = 0; i < smaller(b.count, width); i++) {
        if (b.items[i] == LIT_FALSE)
            continue;
        Word row = word_choose(aig, b.items[i], word_shifted(aig, a, (int)i, width), zero);
        /* The sign bit has a negative weight. */
        product = (i + 1 == b.count ? word_subtract : word_add)(aig, product, row, width);
    }
    return product;
}

static Word negated_if(Aig *aig, Word word, Lit condition, uint32_t width)
{
    if (condition == LIT_FALSE)
        return word;
    Word flipped = word_bitwise(aig, aig_xor, word, (Word){&condition, 1, 1});
    return add_with_carry(aig, flipped, word_constant(aig, 0), condition, width);
}

/* The lowest bits of a word, as a number that is not negative. */
static Word unsigned_part(Aig *aig, Word word, uint32_t bits)
{
    Word part = word_blank(aig, bits + 1);
    for (uint32_t i = 0; i < bits; i++)
        part.items[i] = word_bit(word, i);
    return word_trimmed(part);
}

static Word magnitude(Aig *aig, Word word)
{
    return unsigned_part(aig, negated_if(aig, word, word_sign(word), word.count + 1), word.count);
}

Division word_divide(Aig *aig, Word dividend, Word divisor, uint32_t width)
{
    Word whole = magnitude(aig, dividend);
    Word step = magnitude(aig, divisor);
    Word quotient = word_blank(aig, whole.count);
    Word rest = word_constant(aig, 0);
    for (uint32_t i = whole.count - 1; i-- > 0;) {
        rest = word_bitwise(aig, aig_or, word_shifted(aig, rest, 1, UINT32_MAX),
                            word_of_truth(aig, whole.items[i]));
        Word reduced = word_subtract(aig, rest, step, UINT32_MAX);
        quotient.items[i] = lit_not(word_sign(reduced));
        /* What is left is below the divisor. */
        rest = unsigned_part(aig, word_choose(aig, quotient.items[i], reduced, rest), step.count - 1);
    }
    Lit differ = aig_xor(aig, word_sign(dividend), word_sign(divisor));
    return (Division){word_wrapped(negated_if(aig, word_trimmed(quotient), differ, width), width),
                      word_wrapped(negated_if(aig, rest, word_sign(dividend), width), width)};
}
