/* Persistent maps from small numbers to pointers, one for each point of a program. Versions share what they
 * have in common, so a change costs the depth, and comparing two versions costs only their difference. */
#ifndef TICKWISE_NETLIST_SEQUENTIAL_TRIE_H
#define TICKWISE_NETLIST_SEQUENTIAL_TRIE_H

#include "analysis/base/vec.h"

/* NULL is the empty map. */
typedef struct Trie Trie;

/* What tries that meet must share. */
typedef struct {
    Arena *arena;
    uint32_t depth;
} Tries;

Tries tries_for(Arena *arena, uint32_t key_count);

/* An absent key has the value NULL. */
const void *trie_get(Tries tries, const Trie *trie, uint32_t key);
const Trie *trie_put(Tries tries, const Trie *trie, uint32_t key, const void *value);

/* The keys of both. `combine` gives the value for two that differ, and may give NULL. */
typedef const void *(*TrieCombine)(Arena *arena, const void *a, const void *b);
const Trie *trie_intersection(Tries tries, const Trie *a, const Trie *b, TrieCombine combine);

/* ---- As sets, whose members all have one value ---- */

const Trie *trie_add(Tries tries, const Trie *trie, uint32_t key);
const Trie *trie_union(Tries tries, const Trie *a, const Trie *b);
/* NO_INDEX if empty. */
uint32_t trie_first(Tries tries, const Trie *trie);
/* Appends the keys of `a` that are not in `b`, in order. */
void trie_difference(Tries tries, const Trie *a, const Trie *b, Indices *keys);

#endif
