// The engine's route.py. Each search relaxes all gates at once, in loops that vectorise.
#pragma once
#include "sewer.h"

enum { MEND = 4, WAIT = 9, FAR = 120, LANES = 96, MARGIN = 32 };

typedef uint8_t Costs[LANES];
// [side][MARGIN + space]: the cost of arriving at that side from outside the space.
typedef uint8_t Gates[4][MARGIN + LANES + MARGIN];

typedef struct {
  const Sewer *sewer;
  int pawn, cost;
  Costs shapes, mends;
  Gates from_pawn, from_home;
  Costs crossings[6];  // by way of each space, if it were whole
  Costs detours;       // with each space bare, or 0 until that is asked
  Spaces cheapest;     // on any cheapest way
} Route;

static const int CROSSING[6][2] = {{1, 0}, {2, 0}, {2, 1}, {3, 0}, {3, 1}, {3, 2}};
static const int STRIDE[4] = {WIDTH, 1, -WIDTH, -1};

static int cost_at(const Gates gates, int space) {
  int i = MARGIN + space;
  return MIN(MIN(gates[0][i], gates[1][i]), MIN(gates[2][i], gates[3][i]));
}

static void search(const Costs shapes, const Costs mends, int start, Gates gates) {
  static Costs walls[4];
  if (!walls[0][LANES - 1])
    for (int side = 0; side < 4; side++)
      for (int i = 0; i < LANES; i++)
        walls[side][i] = i >= SPACES || i == HOME || beyond[i][side] == OFF ? FAR : 0;
  Costs tolls[4];
  for (int side = 0; side < 4; side++)
    for (int i = 0; i < LANES; i++)
      tolls[side][i] = shapes[i] & (uint8_t)(1 << side) ? 0 : mends[i];
  memset(gates, FAR, sizeof(Gates));
  for (int side = 0; side < 4; side++)
    if (beyond[start][side] != OFF)
      gates[side ^ 2][MARGIN + beyond[start][side]] = shapes[start] >> side & 1 ? 1 : 1 + WAIT;
  for (uint8_t gained = 1; gained;) {
    gained = 0;
#pragma GCC unroll 4
    for (int side = 0; side < 4; side++) {
      uint8_t *onward = gates[side ^ 2] + MARGIN + STRIDE[side];
#pragma GCC ivdep
      for (int i = 0; i < LANES; i++) {
        uint8_t best = FAR;
        for (int turn = 1; turn < 4; turn++) {
          int entry = (side + turn) & 3;
          uint8_t cost = gates[entry][MARGIN + i] + 1 + (tolls[entry][i] | tolls[side][i]);
          best = MIN(best, cost);
        }
        best = MAX(best, walls[side][i]);
        best = MIN(best, onward[i]);
        gained |= best ^ onward[i];
        onward[i] = best;
      }
    }
  }
}

// Enough for `cost_from`.
static void route_home(Route *r, const Sewer *s, int seat) {
  r->sewer = s, r->pawn = s->pawns[seat];
  memset(r->shapes, 0, LANES);
  memcpy(r->shapes, s->shapes, SPACES);
  memset(r->mends, MEND, LANES);
  r->mends[s->pawns[!seat]] = WAIT;
  search(r->shapes, r->mends, HOME, r->from_home);
}

static int cost_from(const Route *r, int space) {
  int best = space == HOME ? 0 : FAR;
  for (int side = 0; side < 4; side++)
    best = MIN(best,
               r->from_home[side][MARGIN + space] + (r->shapes[space] >> side & 1 ? 0 : WAIT));
  return best;
}

// The cost by way of each space, if it had the shape given for it.
static void through(const Route *r, const Costs shapes, uint8_t *restrict costs) {
  memset(costs, 255, LANES);
  for (int way = 0; way < 6; way++) {
    uint8_t needs = 1 << CROSSING[way][0] | 1 << CROSSING[way][1];
    for (int i = 0; i < LANES; i++) {
      uint8_t cost = r->crossings[way][i] + ((shapes[i] & needs) == needs ? 0 : MEND);
      costs[i] = MIN(costs[i], cost);
    }
  }
}

static Spaces within(const Costs costs, int most) {
  uint8_t flags[64];
  uint64_t eights[8];
  for (int i = 0; i < 64; i++) flags[i] = costs[i] <= (uint8_t)most;
  memcpy(eights, flags, 64);
  Spaces spaces = 0;
  // The product gathers the low bits of eight bytes.
  for (int i = 0; i < SEWER / 8; i++) spaces |= eights[i] * 0x0102040810204080 >> 56 << 8 * i;
  return spaces;
}

static void route(Route *r, const Sewer *s, int seat) {
  route_home(r, s, seat);
  search(r->shapes, r->mends, r->pawn, r->from_pawn);
  r->cost = cost_at(r->from_pawn, HOME);
  for (int way = 0; way < 6; way++) {
    int a = CROSSING[way][0], b = CROSSING[way][1];
    for (int i = 0; i < LANES; i++) {
      uint8_t there = r->from_pawn[a][MARGIN + i] + r->from_home[b][MARGIN + i];
      uint8_t back = r->from_pawn[b][MARGIN + i] + r->from_home[a][MARGIN + i];
      r->crossings[way][i] = MIN(there, back);
    }
  }
  Costs now;
  through(r, r->shapes, now);
  r->cheapest = within(now, r->cost);
  memset(r->detours, 0, LANES);
}

// The cost after a change to a space, given the cost by way of it.
static int cost_with(Route *r, int space, int by_way) {
  if (by_way <= r->cost) return by_way;
  if (!(r->cheapest >> space & 1) || !r->shapes[space]) return r->cost;
  if (!r->detours[space]) {
    Gates gates;
    r->shapes[space] = 0;
    search(r->shapes, r->mends, r->pawn, gates);
    r->shapes[space] = r->sewer->shapes[space];
    r->detours[space] = cost_at(gates, HOME);
  }
  return MIN(by_way, r->detours[space]);
}
