/* What a source folder held at one moment: its code files, and a hash of the content of each. */
#ifndef DEV_SURVEY_H
#define DEV_SURVEY_H

#include "base/table.h"
#include "dev/compiler.h"

enum { SURVEY_ENTRY_LIMIT = 10000, SURVEY_SOURCE_LIMIT = 500, SURVEY_FILE_LIMIT = 16 << 20 };

/* All zeroes is an empty one. Paths are relative to the folder, unless they are absolute. */
typedef struct survey {
    os_path folder;
    bool confined;       /* links that lead out of the folder were left out */
    names code;          /* sources and headers, sorted */
    names sources;       /* those to compile */
    table hashes;        /* of the code, and of whatever survey_hash was asked since */
    uint64_t stamps;     /* differs after any of the code is saved, even unchanged */
    bool needs_decoding; /* some of the code is not UTF-8 */
    problem refusal;     /* "" unless the folder is past a limit or has no sources */
} survey;

/* Replaces `s`. */
void survey_take(survey *s, const char *folder, bool confined);
void survey_free(survey *s);

/* A hash of any file's content as text, taken when it is first asked for. */
const char *survey_hash(survey *s, const char *path);

typedef enum survey_change { SURVEY_SAME, SURVEY_TOUCHED, SURVEY_CHANGED } survey_change;

/* Looks at the folder, and at every file that has a hash, again. */
survey_change survey_compare(const survey *s);

/* Copies the code into the folder `to` as UTF-8, line for line. */
bool survey_decode_into(const survey *s, const char *to, problem *why);

code_language survey_language(const char *source);

/* A number that differs after anything in `folder` or below it is saved, added or removed. */
uint64_t survey_stamp_tree(const char *folder);

#endif
