#include "codegen/diagram/painter.h"

static Name interned(Painter *painter, const char *id)
{
    return names_intern(painter->arena, &painter->names, id, strlen(id));
}

void painter_activate(Painter *painter, const char *id)
{
    map_put(painter->arena, &painter->active, interned(painter, id), id);
}

bool painter_is_active(Painter *painter, const char *id)
{
    return painter->active.count && map_get(&painter->active, interned(painter, id));
}

static void add_attribute(Text *svg, const char *name, const char *value)
{
    text_printf(svg, " %s=\"", name);
    svg_escape(svg, value, strlen(value));
    text_add_char(svg, '"');
}

void begin_element(Painter *painter, DiagramElement element)
{
    vec_push(painter->arena, &painter->diagram->elements, element);
    text_printf(painter->svg, "<g class=\"%s%s%s\"", element.kind, element.is_folded ? " folded" : "",
                painter_is_active(painter, element.id) ? " active" : "");
    add_attribute(painter->svg, "data-id", element.id);
    add_attribute(painter->svg, "data-range", painter->host.range_of(painter->host.context, element.span));
    text_add(painter->svg, ">\n");
}

void end_element(Painter *painter)
{
    text_add(painter->svg, "</g>\n");
}

static void paint_badge(Painter *painter, Point centre, uint32_t step)
{
    text_printf(painter->svg, "<g class=\"step\" data-step=\"%u\">", step + 1);
    svg_circle(painter->svg, centre, BADGE_RADIUS);
    svg_paint(painter->svg, painter->palette->alarm, NULL, 0);
    svg_sign(painter->svg, centre, arena_printf(painter->arena, "%u", step + 1), painter->palette->paper);
    text_add(painter->svg, "</g>\n");
    painter->badges[step] = centre;
}

void paint_label(Painter *painter, const Label *label, Point at, const char *colour)
{
    vec_each (step, label->steps) {
        paint_badge(painter, (Point){at.x + BADGE_RADIUS, at.y + LINE_HEIGHT / 2.0}, step);
        at.x += BADGE_ROOM;
    }
    for (uint32_t i = 0; i < label->lines.count; i++)
        svg_marked_text(painter->svg, (Point){at.x, at.y + i * LINE_HEIGHT}, label->lines.items[i], colour,
                        i ? 0 : label->keyword_length, painter->palette->keyword);
}
