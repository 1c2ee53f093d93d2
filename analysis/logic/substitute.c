#include "analysis/logic/substitute.h"

static void set_image(Substitution *substitution, Lit lit, Lit image)
{
    while (substitution->images.count <= lit_node(lit))
        vec_push(substitution->aig->arena, &substitution->images, (Image){0});
    substitution->images.items[lit_node(lit)] =
        (Image){substitution->round, lit_not_if(image, lit_is_negated(lit))};
}

/* NO_INDEX if it has none yet. */
static Lit image_of(const Substitution *substitution, Lit lit)
{
    const Image *images = substitution->images.items;
    if (lit_node(lit) >= substitution->images.count || images[lit_node(lit)].round != substitution->round)
        return NO_INDEX;
    return lit_not_if(images[lit_node(lit)].lit, lit_is_negated(lit));
}

void substitution_begin(Substitution *substitution)
{
    substitution->round++;
    substitution->kept.count = substitution->gates.count = 0;
    set_image(substitution, LIT_FALSE, LIT_FALSE);
}

void substitute(Substitution *substitution, Lit leaf, Lit replacement)
{
    set_image(substitution, leaf, replacement);
}

/* Gives the node its image, or else returns the operand that it has to wait for. */
static Lit rebuild(Substitution *substitution, Lit plain)
{
    AigNode node = *aig_node(substitution->aig, plain);
    Lit image = plain;
    if (node.kind == AIG_GATE) {
        Lit left = image_of(substitution, node.left);
        Lit right = left == LIT_FALSE ? LIT_FALSE : image_of(substitution, node.right);
        if (left == NO_INDEX || right == NO_INDEX)
            return left == NO_INDEX ? node.left : node.right;
        vec_push(substitution->aig->arena, &substitution->gates, plain);
        if (left != node.left || right != node.right)
            image = aig_and(substitution->aig, left, right);
    } else {
        vec_push(substitution->aig->arena, &substitution->kept, plain);
    }
    set_image(substitution, plain, image);
    substitution->visits++;
    return NO_INDEX;
}

Lit substituted(Substitution *substitution, Lit lit)
{
    Lits *pending = &substitution->pending;
    if (image_of(substitution, lit) == NO_INDEX)
        vec_push(substitution->aig->arena, pending, lit);
    while (pending->count) {
        Lit awaited = rebuild(substitution, vec_last(*pending) & ~1U);
        if (awaited == NO_INDEX)
            pending->count--;
        else
            vec_push(substitution->aig->arena, pending, awaited);
    }
    return image_of(substitution, lit);
}

void substitute_in(Substitution *substitution, Lits lits)
{
    for (uint32_t i = 0; i < lits.count; i++)
        lits.items[i] = substituted(substitution, lits.items[i]);
}

Lits leaves_of(Substitution *substitution, Lit lit)
{
    substitution_begin(substitution);
    substituted(substitution, lit);
    return substitution->kept;
}
