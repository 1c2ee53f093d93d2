/* Names and places for the parts of a plain design. Private to this folder. */
#ifndef TICKWISE_HARDWARE_LABELS_H
#define TICKWISE_HARDWARE_LABELS_H

#include "analysis/hardware/design.h"

/* Needs the design's circuit and pins. Fills in the places of the pins, `stored` and all labels. */
void label_design(Design *design, Analysis *analysis);

#endif
