/* playhost doctor */
#include "tools/doctor.h"
#include "cli/command.h"

exit_status command_doctor(const arguments *args) {
    (void)args;
    return doctor_report() ? EXIT_DONE : EXIT_FAILED;
}
