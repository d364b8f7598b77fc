// Finding Nemo for two under the default rules. Spaces and shapes are numbered as in the engine.
#pragma once
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define BIT(space) ((space) < SEWER ? 1ULL << (space) : 0)
#define EACH(space, set) \
  for (Spaces left = (set), space; left && (space = __builtin_ctzll(left), 1); left &= left - 1)

enum { WIDTH = 7, SEWER = 56, SPACES = 70, HOME = 66, OFF = -1 };
enum { NORTH, EAST, SOUTH, WEST };
enum { OWN, RIVAL };  // the learner and casual
enum { KINDS = 4, HAND = 3, SHAPES = 11, ROLLS = 5 };
enum { NOTHING, LAY, LAY_TWO, REMOVE, LAY_REMOVE, FACES };

typedef uint64_t Spaces;  // a bit for each space of the sewer
static const Spaces ALL_SEWER = (1ULL << SEWER) - 1;

static const int TURNED[SHAPES] = {5, 10, 3, 6, 12, 9, 7, 14, 13, 11, 15};
static const int TILE_OF[16] = {-1, -1, -1, 1, -1, 0, 1, 2, -1, 1, 0, 2, 1, 2, 2, 3};
const int BOX[KINDS] = {14, 16, 14, 6};
const int STARTS[4] = {0, 2, 4, 6};
const int FACE_SIXTHS[FACES] = {1, 2, 1, 1, 1};
const int ROLL_SIXTHS[ROLLS] = {1, 1, 2, 1, 1};

static int printed[SPACES], beyond[SPACES][4];

typedef struct {
  uint64_t stacks[SEWER];  // four bits a tile, the top one lowest; a 17th is forgotten
  Spaces open[4], tiled;
  uint8_t shapes[SPACES], pawns[2], hands[2][KINDS], box[KINDS];
} Sewer;

// A tile laid, or with no shape, the top tile removed.
typedef struct {
  int space, shape;
} Change;

// The spaces that a pawn can swim to, nearest first.
typedef struct {
  int count;
  uint8_t spaces[SPACES], steps[SPACES];
} Reach;

static uint64_t luck;

// SplitMix64, scaled to [0, n).
static int lot(int n) {
  uint64_t z = luck += 0x9E3779B97F4A7C15;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
  z = (z ^ z >> 27) * 0x94D049BB133111EB;
  return ((z ^ z >> 31) >> 32) * n >> 32;
}

static int weighted_lot(const int *weights, int total) {
  int index = 0;
  for (int left = lot(total); left >= weights[index]; index++) left -= weights[index];
  return index;
}

void set_up(const int *board, const int *neighbours, uint64_t seed) {
  memcpy(printed, board, sizeof printed);
  memcpy(beyond, neighbours, sizeof beyond);
  luck = seed;
}

static int steps_home(int space) {
  return abs(space % WIDTH - HOME % WIDTH) + HOME / WIDTH - space / WIDTH;
}

static Spaces occupied(const Sewer *s) { return BIT(s->pawns[OWN]) | BIT(s->pawns[RIVAL]); }

static Spaces removable(const Sewer *s, int laid) {
  return s->tiled & ~occupied(s) & ~(laid == OFF ? 0 : BIT(laid));
}

static int under(const Sewer *s, int space) {
  return s->stacks[space] >> 4 ? (int)(s->stacks[space] >> 4 & 15) : printed[space];
}

static int held(const Sewer *s, int seat) {
  return s->hands[seat][0] + s->hands[seat][1] + s->hands[seat][2] + s->hands[seat][3];
}

static void restack(Sewer *s, int space, uint64_t stack) {
  int shape = stack ? (int)(stack & 15) : printed[space];
  s->stacks[space] = stack;
  s->shapes[space] = shape;
  s->tiled = (s->tiled & ~BIT(space)) | (Spaces)(stack != 0) << space;
  for (int side = 0; side < 4; side++)
    s->open[side] = (s->open[side] & ~BIT(space)) | (Spaces)(shape >> side & 1) << space;
}

void change(Sewer *s, int seat, Change it) {
  if (it.shape) {
    s->hands[seat][TILE_OF[it.shape]]--;
    restack(s, it.space, s->stacks[it.space] << 4 | it.shape);
  } else {
    s->box[TILE_OF[s->shapes[it.space]]]++;
    restack(s, it.space, s->stacks[it.space] >> 4);
  }
}

void draw(Sewer *s, int seat, int tile) {
  s->box[tile]--;
  s->hands[seat][tile]++;
}

static void refill(Sewer *s, int seat) {
  while (held(s, seat) < HAND) {
    int box[KINDS], total = 0;
    for (int tile = 0; tile < KINDS; tile++) total += box[tile] = s->box[tile];
    if (!total) return;
    draw(s, seat, weighted_lot(box, total));
  }
}

// Before the deal.
void begin(Sewer *s, int own, int rival) {
  *s = (Sewer){.pawns = {own, rival}};
  for (int space = 0; space < SPACES; space++) s->shapes[space] = printed[space];
  for (int space = 0; space < SEWER; space++) restack(s, space, 0);
  for (int tile = 0; tile < KINDS; tile++) s->box[tile] = BOX[tile];
}

void flow(const Sewer *s, int seat, int roll, Reach *reach) {
  bool seen[SPACES] = {0};
  reach->count = 1, reach->spaces[0] = s->pawns[seat], reach->steps[0] = 0;
  seen[s->pawns[seat]] = true;
  for (int i = 0; i < reach->count && reach->steps[i] < roll; i++) {
    int space = reach->spaces[i];
    for (int side = 0; side < 4 && space != HOME; side++) {
      int to = beyond[space][side];
      if (!(s->shapes[space] >> side & 1) || to == OFF) continue;
      if (seen[to] || !(s->shapes[to] >> (side ^ 2) & 1)) continue;
      seen[to] = true;
      reach->spaces[reach->count] = to;
      reach->steps[reach->count++] = reach->steps[i] + 1;
    }
  }
}
