/* Sets the regions of a state side by side. */
#ifndef TICKWISE_DIAGRAM_PACK_H
#define TICKWISE_DIAGRAM_PACK_H

#include "codegen/diagram/scene.h"

/* How far something must shrink to fit a screen, in no unit. Less is better. */
double size_cost(Size size);

/* Places measured items in reading order, and stretches them to fill the rectangle whose size it gives. */
Size pack_items(Arena *arena, Items items, double least_width);

#endif
