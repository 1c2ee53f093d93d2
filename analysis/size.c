#include "analysis/size.h"

#include "analysis/analysis.h"

#include <ctype.h>

bool text_fits_parser(const char *text, uint32_t length)
{
    if (length > LIMIT_FILE_BYTES)
        return false;
    uint32_t tokens = 0;
    bool was_in_word = false;
    for (uint32_t at = 0; length > LIMIT_FILE_TOKENS && at < length && tokens <= LIMIT_FILE_TOKENS; at++) {
        unsigned char byte = (unsigned char)text[at];
        bool is_in_word = isalnum(byte) || byte == '_';
        tokens += is_in_word ? !was_in_word : !isspace(byte);
        was_in_word = is_in_word;
    }
    return tokens <= LIMIT_FILE_TOKENS;
}
