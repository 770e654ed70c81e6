/* Keeps a mode's lasting data folder up with the data/ that the mode ships. */
#ifndef STORE_DATAFOLDER_H
#define STORE_DATAFOLDER_H

enum { DATA_FOLDER_LIMIT = 64 << 20 };

/* Copies into `working` each file that is new or changed in `shipped`, unless the mode has written
 * its own of that name. `known` is this function's copy of `shipped` as it last was. Links are left
 * out, as is whatever cannot be copied or lies beyond DATA_FOLDER_LIMIT bytes. */
void datafolder_update(const char *shipped, const char *known, const char *working);

#endif
