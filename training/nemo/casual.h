// The engine's `casual`. Each function lists the choices between which it draws lots.
#pragma once
#include "route.h"

typedef struct {
  int count;
  int least;  // no lower roll could make it choose otherwise
  Change changes[SEWER * SHAPES];
} Choices;

static double progress(const Route *r, int space, int cost) {
  static double logs[FAR][FAR];
  if (cost == r->cost) return 0;
  double *gain = &logs[r->cost][cost];
  if (!*gain) *gain = log((r->cost + 3.0) / (cost + 3.0));
  return *gain * (1 - cost_at(r->from_pawn, space) / 1000.0);
}

static bool wins_after(const Sewer *s, Change it, int roll) {
  Sewer after = *s;
  Reach reach;
  change(&after, RIVAL, it);
  flow(&after, RIVAL, roll, &reach);
  return memchr(reach.spaces, HOME, reach.count);
}

// What it would lay, or else remove after laying on `laid`.
void casual_changes(const Sewer *s, bool lays, int laid, int roll, Choices *best) {
  Spaces spaces = lays ? ALL_SEWER & ~occupied(s) : removable(s, laid);
  best->count = 0, best->least = ROLLS;
  if (!spaces) return;
  Route mine, theirs;
  route(&mine, s, RIVAL);
  route(&theirs, s, OWN);
  Costs my_costs[SHAPES], their_costs[SHAPES];
  Spaces tried[SHAPES] = {0}, mends[SHAPES] = {0};
  for (int i = 0; i < (lays ? SHAPES : 1); i++) {
    if (lays && !s->hands[RIVAL][TILE_OF[TURNED[i]]]) continue;
    Costs shapes;
    memset(shapes, TURNED[i], LANES);
    if (!lays) EACH(space, spaces) shapes[space] = under(s, space);
    through(&mine, shapes, my_costs[i]);
    through(&theirs, shapes, their_costs[i]);
    tried[i] = spaces, mends[i] = spaces & within(my_costs[i], mine.cost - 1);
  }
  // Mends go first, since the best of them rules out most else without a search.
  double top = -INFINITY;
  for (int pass = 0; pass < 2; pass++)
    for (int i = 0; i < SHAPES; i++) {
      Spaces some = pass ? tried[i] & ~mends[i] : mends[i];
      bool could_win = mine.cost <= roll;
      if (pass && top > 0 && !could_win) some &= theirs.cheapest;
      EACH(space, some) {
        Change it = {space, lays ? TURNED[i] : 0};
        int my_cost = my_costs[i][space], their_cost = their_costs[i][space];
        best->least = MIN(best->least, MIN(my_cost, mine.cost));
        if (pass && !could_win && -progress(&theirs, space, MIN(their_cost, FAR - 1)) / 2 < top &&
            top > 0)
          continue;
        my_cost = cost_with(&mine, space, my_cost);
        their_cost = cost_with(&theirs, space, their_cost);
        double worth = progress(&mine, space, my_cost) - progress(&theirs, space, their_cost) / 2;
        if (my_cost <= roll && wins_after(s, it, roll)) worth += 16;  // more than any progress
        if (worth > top) top = worth, best->count = 0;
        if (worth == top) best->changes[best->count++] = it;
      }
    }
}

// Where it would swim, given its `route_home`.
static int casual_stops(const Route *r, int roll, int *stops) {
  Reach reach;
  flow(r->sewer, RIVAL, roll, &reach);
  int count = 0, least = 2 * FAR;
  for (int i = 0; i < reach.count; i++) {
    int cost = cost_from(r, reach.spaces[i]);
    if (cost < least) least = cost, count = 0;
    if (cost == least) stops[count++] = reach.spaces[i];
  }
  return count;
}

int casual_swims(const Sewer *s, int roll, int *stops) {
  Route r;
  route_home(&r, s, RIVAL);
  return casual_stops(&r, roll, stops);
}

// Lays or removes one tile if it can. Gives the space, and lowers `least` as in `Choices`.
static int casual_change(Sewer *s, bool lays, int laid, int roll, int *least) {
  Choices best;
  casual_changes(s, lays, laid, roll, &best);
  *least = MIN(*least, best.least);
  if (!best.count) return OFF;
  Change it = best.changes[lot(best.count)];
  change(s, RIVAL, it);
  return it.space;
}

// The tiles that it moves for each face. Gives the least roll that might change any of them.
static int casual_tiles(const Sewer *s, int roll, Sewer after[FACES]) {
  int least = ROLLS;
  after[NOTHING] = after[LAY] = after[REMOVE] = *s;
  casual_change(&after[REMOVE], false, OFF, roll, &least);
  int laid = casual_change(&after[LAY], true, OFF, roll, &least);
  after[LAY_TWO] = after[LAY_REMOVE] = after[LAY];
  casual_change(&after[LAY_TWO], true, OFF, roll, &least);
  casual_change(&after[LAY_REMOVE], false, laid, roll, &least);
  return least;
}
