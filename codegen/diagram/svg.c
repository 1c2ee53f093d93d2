#include "codegen/diagram/svg.h"

static const Palette PALETTES[] = {[THEME_LIGHT] = {.name = "light",
                                                    .paper = "#ffffff",
                                                    .ink = "#1b1f27",
                                                    .faint = "#5f6775",
                                                    .keyword = "#7f1d6f",
                                                    .state = {"#f8f9fd", "#d3dff3"},
                                                    .reference = {"#fffbe6", "#f8e39a"},
                                                    .outline = "#7a8394",
                                                    .region = "#ffffff",
                                                    .region_outline = "#b4bccb",
                                                    .abort = "#e5322d",
                                                    .join = "#2fb344",
                                                    .alarm = "#d11a2a",
                                                    .lit = "#0a66d6",
                                                    .lit_fill = "#ffd9a0",
                                                    .input = "#0a66d6",
                                                    .output = "#1a7f37"},
                                   [THEME_DARK] = {.name = "dark",
                                                   .paper = "#1e1f22",
                                                   .ink = "#e3e6ec",
                                                   .faint = "#a0a8b6",
                                                   .keyword = "#e0a3dc",
                                                   .state = {"#3b455a", "#2b3344"},
                                                   .reference = {"#5e5226", "#463c1b"},
                                                   .outline = "#8791a5",
                                                   .region = "#1e1f22",
                                                   .region_outline = "#515a6b",
                                                   .abort = "#ff5f57",
                                                   .join = "#3fcb5a",
                                                   .alarm = "#ff7b72",
                                                   .lit = "#6cb6ff",
                                                   .lit_fill = "#80500f",
                                                   .input = "#6cb6ff",
                                                   .output = "#57d173"}};

enum { BASELINE = 11, SIGN_SIZE = 9 };

const Palette *palette_of(Theme theme)
{
    return &PALETTES[theme];
}

void svg_open(Text *svg, const Palette *palette, Size size, const char *title)
{
    const char *extent = arena_printf(svg->arena, "width=\"%.0f\" height=\"%.0f\"", size.width, size.height);
    text_printf(svg, "<svg xmlns=\"http://www.w3.org/2000/svg\" %s viewBox=\"0 0 %.0f %.0f\" aria-label=\"",
                extent, size.width, size.height);
    svg_escape(svg, title, strlen(title));
    text_printf(svg, "\">\n<rect class=\"paper\" %s fill=\"%s\"/>\n", extent, palette->paper);
    /* On the root, the font would lose to a viewer's own rule for `svg`, such as Emacs has. */
    text_printf(svg, "<g font-family=\"Helvetica, Arial, 'Liberation Sans', sans-serif\" font-size=\"%d\">\n",
                FONT_SIZE);
}

void svg_close(Text *svg)
{
    text_add(svg, "</g>\n</svg>\n");
}

/* U+FFFE and U+FFFF, which XML forbids. */
static bool is_noncharacter(const char *at, size_t length)
{
    return length >= 3 && memcmp(at, "\xEF\xBF", 2) == 0 && ((unsigned char)at[2] | 1) == 0xBF;
}

void svg_escape(Text *svg, const char *text, size_t length)
{
    for (size_t at = 0; at < length; at++) {
        if (is_noncharacter(text + at, length - at)) {
            text_add(svg, "\uFFFD");
            at += 2;
        } else if ((unsigned char)text[at] < ' ') {
            text_add_char(svg, ' ');
        } else if (strchr("<>&\"", text[at])) {
            text_add(svg, text[at] == '<'   ? "&lt;"
                          : text[at] == '>' ? "&gt;"
                          : text[at] == '&' ? "&amp;"
                                            : "&quot;");
        } else {
            text_add_char(svg, text[at]);
        }
    }
}

void svg_rect(Text *svg, Rect rect, double radius)
{
    text_printf(svg, "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"", rect.x, rect.y, rect.width,
                rect.height);
    if (radius > 0)
        text_printf(svg, " rx=\"%g\"", radius);
}

void svg_circle(Text *svg, Point centre, double radius)
{
    text_printf(svg, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%g\"", centre.x, centre.y, radius);
}

void svg_curve(Text *svg, Curve curve)
{
    text_add(svg, "<path d=\"");
    for (uint32_t i = 0; i < curve.count; i++)
        text_printf(svg, "%c%.1f,%.1f",
                    i == 0   ? 'M'
                    : i == 1 ? 'C'
                             : ' ',
                    curve.items[i].x, curve.items[i].y);
    text_add_char(svg, '"');
}

void svg_polygon(Text *svg, const Point *corners, size_t count)
{
    text_add(svg, "<polygon points=\"");
    for (size_t i = 0; i < count; i++)
        text_printf(svg, "%s%.1f,%.1f", i ? " " : "", corners[i].x, corners[i].y);
    text_add_char(svg, '"');
}

void svg_paint(Text *svg, const char *fill, const char *stroke, double stroke_width)
{
    text_printf(svg, " fill=\"%s\"", fill ? fill : "none");
    if (stroke)
        text_printf(svg, " stroke=\"%s\" stroke-width=\"%g\"", stroke, stroke_width);
    text_add(svg, "/>\n");
}

void svg_marked_text(Text *svg, Point at, const char *line, const char *colour, size_t marked,
                     const char *mark_colour)
{
    size_t length = strlen(line);
    marked = marked < length ? marked : length;
    text_printf(
        svg, "<text x=\"%.1f\" y=\"%.1f\" textLength=\"%.1f\" lengthAdjust=\"spacingAndGlyphs\" fill=\"%s\">",
        at.x, at.y + BASELINE, text_width(line), colour);
    if (marked) {
        text_printf(svg, "<tspan fill=\"%s\">", mark_colour);
        svg_escape(svg, line, marked);
        text_add(svg, "</tspan>");
    }
    svg_escape(svg, line + marked, length - marked);
    text_add(svg, "</text>\n");
}

void svg_text(Text *svg, Point at, const char *line, const char *colour)
{
    svg_marked_text(svg, at, line, colour, 0, NULL);
}

void svg_sign(Text *svg, Point centre, const char *sign, const char *colour)
{
    text_printf(svg,
                "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"middle\" font-size=\"%d\" font-weight=\"bold\" "
                "fill=\"%s\">%s</text>\n",
                centre.x, centre.y + SIGN_SIZE * 0.36, SIGN_SIZE, colour, sign);
}
