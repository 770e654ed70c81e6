/* Writing any text into JSON and XML, so that it stays text. */
#ifndef TOOLS_MARKUP_H
#define TOOLS_MARKUP_H

#include "base/buffer.h"

/* Adds a JSON string, with its quotes. */
void markup_add_json(buffer *to, const char *text);

/* Adds text that is fit for an XML element or a quoted attribute. */
void markup_add_xml(buffer *to, const char *text);

#endif
