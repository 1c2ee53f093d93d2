/* Transitions and wires: a line, marks at its ends, and a label. */
#include "codegen/diagram/painter.h"

enum { HEAD_LENGTH = 8, DOT_SIZE = 9, JOIN_LENGTH = 10, HISTORY_SIZE = 15 };

/* The piece of a curve's end that a mark takes up. */
typedef struct {
    Point outer, inner;
} Stretch;

static Stretch take_end(Curve *curve, double length)
{
    Point outer = vec_last(*curve);
    curve_shorten(curve, length);
    return (Stretch){outer, vec_last(*curve)};
}

static void begin_triangle(Text *svg, Point base, Point tip, double spread)
{
    Point across = {(base.y - tip.y) * spread, (tip.x - base.x) * spread};
    const Point corners[] = {tip, point_plus(base, across), {base.x - across.x, base.y - across.y}};
    svg_polygon(svg, corners, COUNT_OF(corners));
}

/* Gives its centre. */
static Point paint_disc(Painter *painter, Curve *curve, double size, const char *fill)
{
    Stretch stretch = take_end(curve, size);
    Point centre = point_between(stretch.outer, stretch.inner, 0.5);
    svg_circle(painter->svg, centre, size / 2);
    svg_paint(painter->svg, fill, painter->palette->ink, 0.8);
    return centre;
}

static void paint_tail(Painter *painter, Tail tail, Curve *curve)
{
    curve_reverse(*curve);
    if (tail == TAIL_ABORT) {
        paint_disc(painter, curve, DOT_SIZE, painter->palette->abort);
    } else if (tail == TAIL_JOIN) {
        Stretch stretch = take_end(curve, JOIN_LENGTH);
        begin_triangle(painter->svg, stretch.outer, stretch.inner, 0.55);
        svg_paint(painter->svg, painter->palette->join, painter->palette->ink, 0.8);
    }
    curve_reverse(*curve);
}

static void paint_head(Painter *painter, const Arrow *arrow, Curve *curve, const char *colour)
{
    const Palette *palette = painter->palette;
    if (arrow->history) {
        Point centre = paint_disc(painter, curve, HISTORY_SIZE, palette->paper);
        svg_sign(painter->svg, centre, arrow->history == HISTORY_DEEP ? "H*" : "H", palette->ink);
    }
    if (arrow->is_deferred)
        paint_disc(painter, curve, DOT_SIZE, palette->abort);
    Stretch stretch = take_end(curve, arrow->is_wire ? HEAD_LENGTH - 2 : HEAD_LENGTH);
    begin_triangle(painter->svg, stretch.inner, stretch.outer, 0.42);
    text_add(painter->svg, " class=\"head\"");
    svg_paint(painter->svg, colour, NULL, 0);
}

void paint_link(Painter *painter, const Item *region, const Link *link, Point origin)
{
    const Palette *palette = painter->palette;
    const Arrow *arrow = link->arrow;
    Curve curve = {0};
    vec_each (point, link->route.curve)
        vec_push(painter->arena, &curve, point_plus(origin, point));
    Point middle =
        link->label.size.width ? point_plus(origin, link->route.label) : rect_centre(curve_bounds(curve));
    Rect label = rect_around(middle, link->label.size);
    begin_element(painter, (DiagramElement){.id = link->id,
                                            .parent = region->id,
                                            .kind = arrow->is_wire ? "wire" : "transition",
                                            .span = arrow->span,
                                            .bounds = label});
    const char *stress = link->label.steps.count                ? palette->alarm
                         : painter_is_active(painter, link->id) ? palette->lit
                                                                : NULL;
    const char *colour = stress ? stress : arrow->is_wire ? palette->faint : palette->ink;
    paint_tail(painter, arrow->tail, &curve);
    paint_head(painter, arrow, &curve, colour);
    svg_curve(painter->svg, curve);
    text_add(painter->svg,
             arrow->is_immediate ? " class=\"line\" stroke-dasharray=\"5 3\"" : " class=\"line\"");
    svg_paint(painter->svg, NULL, colour, stress ? 1.8 : 1.2);
    paint_label(painter, &link->label, (Point){label.x, label.y}, colour);
    end_element(painter);
}
