#include "analysis/scchart/read/mend/mend.h"

/* The number of patches that start before the offset, in the mended text or else in the user's. */
static uint32_t patches_before(const Mended *mended, uint32_t offset, bool is_mended)
{
    uint32_t low = 0;
    for (uint32_t high = mended->patches.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        const Patch *patch = &mended->patches.items[middle];
        if ((is_mended ? patch->mended_start : patch->span.start) < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static uint32_t original_offset(const Mended *mended, uint32_t offset, bool is_end)
{
    uint32_t count = patches_before(mended, offset + !is_end, true);
    if (!count)
        return offset;
    const Patch *patch = &mended->patches.items[count - 1];
    if (offset >= patch->mended_end)
        return patch->span.end + (offset - patch->mended_end);
    return is_end ? patch->span.end : patch->span.start;
}

Span original_span(const Mended *mended, Span span)
{
    return (Span){span.file, original_offset(mended, span.start, false),
                  original_offset(mended, span.end, true)};
}

bool is_patched(const Mended *mended, Span span)
{
    uint32_t count = patches_before(mended, span.end + 1, false);
    return count && mended->patches.items[count - 1].span.end >= span.start;
}

bool is_near_patch(const Mended *mended, Span span)
{
    return is_patched(mended, span);
}

bool loses_text(const Mended *mended, Span span)
{
    return is_patched(mended, span);
}
