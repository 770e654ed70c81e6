/* A library of mistakes that only C++ can make. */
#include "subject.h"

#include <vector>

static int uncaught(char * /*state*/) {
    const std::vector<int> scores;
    return scores.at(3); /* uncaught */
}

static int caught(char *state) {
    try {
        return uncaught(state);
    } catch (...) {
        return 0;
    }
}

extern "C" const subject_act subject_acts[] = {
    {"uncaught", uncaught}, {"caught", caught}, {nullptr, nullptr}};
