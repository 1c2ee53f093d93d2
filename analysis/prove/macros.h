/* The macros of C text, as far as their values are certain without a C compiler. */
#ifndef TICKWISE_PROVE_MACROS_H
#define TICKWISE_PROVE_MACROS_H

#include "analysis/base/text.h"
#include "analysis/prove/proof.h"

/* Appends each #define without parameters and each #undef, under whatever #if it stands. Returns the paths
 * that the text includes in quotes. */
Strings macros_read(Arena *arena, const char *text, HostConstants *constants);

/* Writes the text with numbers for its macros. False if a name or a number in it has no certain value. */
bool macros_expand(HostConstants constants, const char *text, Text *expanded);

/* Whether the text uses `d`, the pointer to the program's state, other than to name a member. */
bool text_hands_out_state(const char *text);

#endif
