/* A library whose names are also the C library's, as a beginner's often are. */

/* Declared here, since <stdlib.h> and <math.h> might declare those names too. */
int rand(void);
double cos(double angle);

int pause(void);
int link(void);

int daylight;
int optind = 30;
int counter;
double angle;

int pause(void) { return 100; }
int link(void) { return 2000; }

__attribute__((constructor)) static void construct(void) { daylight = 7; }

static int *const volatile pointer = &optind;
static int (*const volatile function)(void) = link;
static int (*const volatile draw)(void) = rand;

static int sum_own(void) { return pause() + daylight + *pointer + function(); }

/* NOLINTNEXTLINE(cert-msc30-c,cert-msc50-cpp): where this call goes is what is tested. */
static int draw_twice(void) { return rand() + draw(); }

static int use_maths(void) { return (int)cos(angle); }

int (*const calls[])(void) = {sum_own, draw_twice, use_maths};
