/**
 * Four array kernels in C. Arguments: elements, rounds, threads and a seed.
 * It checks every element, then prints the last one and each kernel's shortest round in seconds.
 */
export const MEMORY_KERNELS = String.raw`#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double *a, *b, *c, best[4];
static long elements, rounds, threads, seed, waiting, generation;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t released = PTHREAD_COND_INITIALIZER;
static double released_at;

static void fail(const char *why) {
  fprintf(stderr, "%s\n", why);
  exit(1);
}

/* A barrier. The last thread to arrive reads the clock, so a span covers the work of all. */
static void meet(double *shortest) {
  pthread_mutex_lock(&lock);
  long mine = generation;
  if (++waiting == threads) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    double now = t.tv_sec + t.tv_nsec / 1e9;
    if (shortest && (*shortest == 0 || now - released_at < *shortest)) *shortest = now - released_at;
    released_at = now;
    waiting = 0;
    generation++;
    pthread_cond_broadcast(&released);
  }
  while (generation == mine) pthread_cond_wait(&released, &lock);
  pthread_mutex_unlock(&lock);
}

static int wrong(double got, double expected) {
  return !(got > expected * (1 - 1e-11) && got < expected * (1 + 1e-11));
}

static void *work(void *index) {
  long from = elements / threads * (long)index;
  long to = (long)index == threads - 1 ? elements : from + elements / threads;
  /* Each thread touches its own pages first, which places them near it. */
  for (long i = from; i < to; i++) a[i] = seed + i % 1024, b[i] = 1, c[i] = 1;
  meet(NULL);
  double growth = 1;
  for (long round = 0; round < rounds; round++, growth *= 15) {
    double *kept = round ? best : NULL;
    for (long i = from; i < to; i++) c[i] = a[i];
    meet(kept);
    for (long i = from; i < to; i++) b[i] = 3 * c[i];
    meet(kept ? kept + 1 : NULL);
    for (long i = from; i < to; i++) c[i] = a[i] + b[i];
    meet(kept ? kept + 2 : NULL);
    for (long i = from; i < to; i++) a[i] = b[i] + 3 * c[i];
    meet(kept ? kept + 3 : NULL);
  }
  for (long i = from; i < to; i++) {
    double before = (seed + i % 1024) * (growth / 15);
    if (wrong(a[i], 15 * before) || wrong(b[i], 3 * before) || wrong(c[i], 4 * before)) fail("An element is wrong.");
  }
  return NULL;
}

int main(int argc, char **argv) {
  if (argc != 5) fail("Usage: memory-kernels ELEMENTS ROUNDS THREADS SEED");
  elements = atol(argv[1]), rounds = atol(argv[2]), threads = atol(argv[3]), seed = atol(argv[4]);
  a = calloc(elements, sizeof *a), b = calloc(elements, sizeof *b), c = calloc(elements, sizeof *c);
  pthread_t *ids = calloc(threads, sizeof *ids);
  if (!a || !b || !c || !ids) fail("There is too little memory for the three arrays.");
  for (long i = 0; i < threads; i++)
    if (pthread_create(ids + i, NULL, work, (void *)i)) fail("A thread could not be started.");
  for (long i = 0; i < threads; i++) pthread_join(ids[i], NULL);
  printf("{\"last\":%.17g,\"seconds\":{\"copy\":%.9f,\"scale\":%.9f,\"add\":%.9f,\"triad\":%.9f}}\n",
    a[elements - 1], best[0], best[1], best[2], best[3]);
  return 0;
}
`
