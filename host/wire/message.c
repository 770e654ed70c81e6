/* Cuts a stream of bytes into messages. */
#include "wire/message.h"

#include <string.h>

const char *message_phase_name(mode_phase phase) {
    static const char *const NAMES[PHASE_COUNT] = {"loading", "init",  "update",  "render",
                                                   "save",    "check", "command", "print"};
    return NAMES[phase];
}

size_t message_begin(buffer *to, message_kind kind) {
    const message_header header = {.kind = kind};
    buffer_add(to, &header, sizeof header);
    return to->size;
}

void message_end(buffer *to, size_t start) {
    const uint32_t size = (uint32_t)(to->size - start);
    memcpy(to->data + start - sizeof size, &size, sizeof size);
}

message_status message_take(unpacker *stream, uint32_t *kind, unpacker *contents) {
    unpacker ahead = *stream;
    message_header header;
    unpack_copy(&ahead, &header, sizeof header);
    if (header.size > MESSAGE_LIMIT) return MESSAGE_OVERSIZE;
    const char *bytes = unpack_bytes(&ahead, header.size);
    if (ahead.failed) return MESSAGE_PARTIAL;
    *stream = ahead;
    *kind = header.kind;
    *contents = unpack(bytes, header.size);
    return MESSAGE_WHOLE;
}
