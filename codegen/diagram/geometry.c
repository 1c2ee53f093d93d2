#include "codegen/diagram/geometry.h"

enum { SAMPLES_PER_PIECE = 8, BISECTIONS = 12, LONGEST_REACH = 16 };

Rect rect_union(Rect a, Rect b)
{
    double x = fmin(a.x, b.x);
    double y = fmin(a.y, b.y);
    return (Rect){x, y, fmax(a.x + a.width, b.x + b.width) - x, fmax(a.y + a.height, b.y + b.height) - y};
}

double rect_distance(Rect rect, double radius, Point point)
{
    Point centre = rect_centre(rect);
    double across = fabs(point.x - centre.x) - rect.width / 2 + radius;
    double down = fabs(point.y - centre.y) - rect.height / 2 + radius;
    return hypot(fmax(across, 0), fmax(down, 0)) + fmin(fmax(across, down), 0) - radius;
}

/* The part of a piece up to `share`, by de Casteljau's construction. `part` may be the piece itself. */
static void cut_piece(const Point piece[4], double share, Point part[4])
{
    Point first = point_between(piece[0], piece[1], share);
    Point middle = point_between(piece[1], piece[2], share);
    Point second = point_between(first, middle, share);
    Point beyond = point_between(middle, point_between(piece[2], piece[3], share), share);
    part[0] = piece[0];
    part[1] = first;
    part[2] = second;
    part[3] = point_between(second, beyond, share);
}

static Point point_on(const Point piece[4], double share)
{
    Point part[4];
    cut_piece(piece, share, part);
    return part[3];
}

Rect curve_bounds(Curve curve)
{
    Rect bounds = rect_around(curve.items[0], (Size){0});
    for (uint32_t first = 0; first + 3 < curve.count; first += 3)
        for (int i = 1; i <= SAMPLES_PER_PIECE; i++) {
            Point point = point_on(curve.items + first, (double)i / SAMPLES_PER_PIECE);
            bounds = rect_union(bounds, rect_around(point, (Size){0}));
        }
    return bounds;
}

void curve_reverse(Curve curve)
{
    for (uint32_t i = 0; i < curve.count / 2; i++) {
        Point early = curve.items[i];
        curve.items[i] = curve.items[curve.count - 1 - i];
        curve.items[curve.count - 1 - i] = early;
    }
}

void curve_touch(Curve curve, Rect rect, double radius)
{
    Point *end = &vec_last(curve);
    Point centre = rect_centre(rect);
    Point core = {
        fmin(fmax(end->x, fmin(rect.x + radius, centre.x)), fmax(rect.x + rect.width - radius, centre.x)),
        fmin(fmax(end->y, fmin(rect.y + radius, centre.y)), fmax(rect.y + rect.height - radius, centre.y))};
    double gap = rect_distance(rect, radius, *end);
    if (gap <= 0 || gap > LONGEST_REACH)
        return;
    Point shift = point_between((Point){0}, (Point){core.x - end->x, core.y - end->y},
                                gap / point_distance(*end, core));
    end[0] = point_plus(end[0], shift);
    end[-1] = point_plus(end[-1], shift);
}

void curve_shorten(Curve *curve, double distance)
{
    Point end = vec_last(*curve);
    while (curve->count > 4 && point_distance(curve->items[curve->count - 4], end) < distance)
        curve->count -= 3;
    Point *piece = curve->items + curve->count - 4;
    double far = 0;
    double near = 1;
    for (int i = 0; i < BISECTIONS; i++) {
        double share = (far + near) / 2;
        *(point_distance(point_on(piece, share), end) < distance ? &near : &far) = share;
    }
    cut_piece(piece, near, piece);
}
