#include "analysis/run/dice.h"

enum { MULTIPLIER = 16807, DISCARDED_ROLLS = 10 * DICE_LONG_LAG };

void dice_seed(Dice *dice, uint32_t seed)
{
    int64_t word = seed ? (int32_t)seed : DICE_DEFAULT_SEED;
    for (uint32_t i = 0; i < DICE_LONG_LAG; i++) {
        dice->history[i] = (uint32_t)word;
        word = (word * MULTIPLIER % DICE_MAX + DICE_MAX) % DICE_MAX;
    }
    dice->next = DICE_SHORT_LAG;
    for (uint32_t i = 0; i < DISCARDED_ROLLS; i++)
        dice_roll(dice);
}

uint32_t dice_roll(Dice *dice)
{
    uint32_t at = dice->next;
    dice->history[at] += dice->history[(at + DICE_LONG_LAG - DICE_SHORT_LAG) % DICE_LONG_LAG];
    dice->next = (at + 1) % DICE_LONG_LAG;
    return dice->history[at] >> 1;
}
