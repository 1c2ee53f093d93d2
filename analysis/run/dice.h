/* The numbers that rand() gives in the GNU C library, so that a simulation and the generated C agree. It is
 * an additive generator, r[i] = r[i - 31] + r[i - 3], started from a multiplicative one. */
#ifndef TICKWISE_RUN_DICE_H
#define TICKWISE_RUN_DICE_H

#include <stdint.h>

enum { DICE_LONG_LAG = 31, DICE_SHORT_LAG = 3, DICE_MAX = INT32_MAX, DICE_DEFAULT_SEED = 1 };

typedef struct {
    uint32_t history[DICE_LONG_LAG];
    uint32_t next;
} Dice;

void dice_seed(Dice *dice, uint32_t seed);

/* From 0 to DICE_MAX. */
uint32_t dice_roll(Dice *dice);

#endif
