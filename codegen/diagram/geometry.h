/* Places in a picture, in pixels; y grows downwards. */
#ifndef TICKWISE_DIAGRAM_GEOMETRY_H
#define TICKWISE_DIAGRAM_GEOMETRY_H

#include "analysis/base/vec.h"

#include <math.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    double width, height;
} Size;

typedef struct {
    double x, y, width, height;
} Rect;

/* Cubic Bézier pieces: a start, then two control points and an end for each. */
typedef Vec(Point) Curve;

static inline Point point_plus(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_between(Point a, Point b, double share)
{
    return (Point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

static inline double point_distance(Point a, Point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline Rect rect_around(Point centre, Size size)
{
    return (Rect){centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
}

static inline Rect rect_inset(Rect rect, double by)
{
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

Rect rect_union(Rect a, Rect b);

/* From the outline of a rectangle with rounded corners; negative inside. */
double rect_distance(Rect rect, double radius, Point point);

Rect curve_bounds(Curve curve);
void curve_reverse(Curve curve);

/* Moves the curve's end onto the outline of a rounded rectangle that it stops just short of. */
void curve_touch(Curve curve, Rect rect, double radius);

/* Cuts off the end, up to that distance from it, as far as the curve is long enough. */
void curve_shorten(Curve *curve, double distance);

#endif
