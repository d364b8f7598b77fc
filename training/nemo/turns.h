// The learner's best turn for every roll of both dice. The engine's plans.py plans likewise.
#pragma once
#include "network.h"

enum { MOST_PLANS = 2048, SLACK = 1, NEAREST = 14, SHORTLIST = 4, REMOVALS = 3, POLISHED = 2 };

// A way to move the turn's tiles, with the best swim that has been found for each roll.
typedef struct {
  int count;
  Change changes[2];
  bool is_polished;
  float mean, worth[ROLLS];
  uint8_t stops[ROLLS];
} Plan;

typedef struct {
  int count;
  Plan plans[MOST_PLANS];
} Plans;

static void carry_out(Sewer *s, const Plan *plan) {
  for (int i = 0; i < plan->count; i++) change(s, OWN, plan->changes[i]);
}

// Tries the swim that gets nearest to HOME with each roll, or if it is polished, every swim.
static void judge(const Sewer *before, Plan *plan) {
  Sewer s = *before;
  Reach reach;
  Floods floods;
  Way ways[2];
  uint16_t features[MOST_FEATURES];
  carry_out(&s, plan);
  flow(&s, OWN, ROLLS - 1, &reach);
  Spaces wanted = occupied(&s);
  for (int i = 0; i < reach.count; i++) wanted |= BIT(reach.spaces[i]);
  flood_all(&floods, &s, wanted);
  trace(&ways[RIVAL], &floods.usual, &s, s.pawns[RIVAL], 0);
  int least = FAR, stop = OFF, i = 0;
  float top = -1;
  plan->mean = 0;
  for (int roll = 0; roll < ROLLS; roll++) {
    int first = i, nearest = OFF;
    for (; i < reach.count && reach.steps[i] == roll; i++) {
      int cost = cost_of(&floods.usual, reach.spaces[i]);
      if (cost < least) least = cost, nearest = i;
    }
    for (int j = first; j < i; j++) {
      int space = s.pawns[OWN] = reach.spaces[j];
      if (j != nearest && !(plan->is_polished && space < SEWER)) continue;
      trace(&ways[OWN], &floods.usual, &s, space, 0);
      float worth =
          space == HOME ? 1 : chance(features, describe(&s, &floods, ways, RIVAL, features), RIVAL);
      if (worth >= top) top = worth, stop = space;
    }
    plan->worth[roll] = top, plan->stops[roll] = stop;
    plan->mean += top * ROLL_SIXTHS[roll] / 6;
  }
}

static void add(Plans *all, const Sewer *s, int count, Change first, Change second) {
  Plan *plan = &all->plans[all->count++];
  *plan = (Plan){.count = count, .changes = {first, second}};
  judge(s, plan);
}

static int by_mean(const void *a, const void *b) {
  float first = ((Plan *)a)->mean, second = ((Plan *)b)->mean;
  return (first < second) - (first > second);
}

// Tiles that mend a way nearly as cheap as its own, or double a patch on it, or break the rival's.
static int proposals(const Sewer *s, Change *changes) {
  Route mine, theirs;
  route(&mine, s, OWN);
  route(&theirs, s, RIVAL);
  Costs now, shapes, my_costs, their_costs;
  through(&mine, mine.shapes, now);
  Spaces vacant = ALL_SEWER & ~occupied(s);
  int count = 0, dump = __builtin_ctzll(vacant), dumped = OFF;
  EACH(space, vacant) if (now[space] > now[dump] && !(theirs.cheapest >> space & 1)) dump = space;
  for (int i = 0; i < SHAPES; i++) {
    int tile = TILE_OF[TURNED[i]];
    if (!s->hands[OWN][tile]) continue;
    memset(shapes, TURNED[i], LANES);
    through(&mine, shapes, my_costs);
    through(&theirs, shapes, their_costs);
    EACH(space, vacant & (within(my_costs, mine.cost + SLACK) | theirs.cheapest | BIT(dump))) {
      bool mends = my_costs[space] < now[space] && my_costs[space] <= mine.cost + SLACK;
      bool doubles = s->stacks[space] && my_costs[space] <= mine.cost;
      bool blocks = theirs.cheapest >> space & 1 && their_costs[space] > theirs.cost &&
                    cost_at(theirs.from_pawn, space) <= NEAREST;
      if (mends || doubles || blocks || ((int)space == dump && tile != dumped))
        changes[count++] = (Change){space, TURNED[i]};
    }
    dumped = tile;
  }
  return count;
}

// The best lay on each of the best few spaces, and on the first two gaps of its own way.
static int shortlist(const Sewer *s, const Plans *lays, Change *best) {
  HomeCosts costs;
  Way way;
  flood(&costs, s, BIT(s->pawns[OWN]), MEND, 0);
  trace(&way, &costs, s, s->pawns[OWN], 0);
  Spaces gaps = 0, seen = 0;
  for (int i = 0; i < way.count && __builtin_popcountll(gaps) < 2; i++)
    gaps |= way.gaps & BIT(way.spaces[i]);
  // A tile that would have to be removed can be saved by laying another on it.
  if (__builtin_popcountll(removable(s, OFF)) == 1) gaps |= removable(s, OFF);
  int count = 0;
  for (int i = 0; i < lays->count; i++) {
    Change it = lays->plans[i].changes[0];
    if (!(seen >> it.space & 1) && (count < SHORTLIST || gaps >> it.space & 1)) best[count++] = it;
    seen |= BIT(it.space);
  }
  return count;
}

// Adds `first` with the best lay on `space` for which a tile is left.
static void add_pair(Plans *all, const Sewer *s, const Plans *lays, Change first, int space) {
  for (int i = 0; i < lays->count; i++) {
    Change it = lays->plans[i].changes[0];
    int tile = TILE_OF[it.shape];
    if (it.space == space && s->hands[OWN][tile] > (tile == TILE_OF[first.shape])) {
      add(all, s, 2, first, it);
      return;
    }
  }
}

static void plan_turns(const Sewer *s, Plans all[FACES]) {
  const Change none = {0};
  Change changes[SEWER * SHAPES], best[SHORTLIST + 3];
  Plans *lays = &all[LAY], *removals = &all[REMOVE];
  for (int face = 0; face < FACES; face++) all[face].count = 0;
  add(&all[NOTHING], s, 0, none, none);
  EACH(space, removable(s, OFF)) add(removals, s, 1, (Change){space, 0}, none);
  for (int i = 0, count = proposals(s, changes); i < count; i++) add(lays, s, 1, changes[i], none);
  qsort(lays->plans, lays->count, sizeof(Plan), by_mean);
  qsort(removals->plans, removals->count, sizeof(Plan), by_mean);
  int count = shortlist(s, lays, best);
  for (int i = 0; i < count; i++) {
    for (int j = i + (i > 0); j < count; j++) {
      add_pair(&all[LAY_TWO], s, lays, best[i], best[j].space);
      int tile = TILE_OF[best[i].shape];
      if (j > i && tile == TILE_OF[best[j].shape] && s->hands[OWN][tile] == 1)
        add_pair(&all[LAY_TWO], s, lays, best[j], best[i].space);
    }
    int tried = 0;
    for (int j = 0; j < removals->count && tried < REMOVALS; j++) {
      Change removal = removals->plans[j].changes[0];
      if (removal.space != best[i].space) add(&all[LAY_REMOVE], s, 2, best[i], removal), tried++;
    }
    if (!tried) add(&all[LAY_REMOVE], s, 1, best[i], none);
  }
  // With too few tiles, a face does what it can.
  static const int LESSER[FACES] = {NOTHING, NOTHING, LAY, NOTHING, REMOVE};
  for (int face = LAY; face < FACES; face++)
    if (!all[face].count) all[face].plans[all[face].count++] = all[LESSER[face]].plans[0];
}

// The best plan for a roll, once every swim has been tried after the best few.
static Plan *best_plan(const Sewer *s, Plans *all, int roll) {
  Plan *top[POLISHED] = {0}, *best = NULL;
  for (Plan *it = all->plans; it < all->plans + all->count; it++) {
    Plan *entrant = it;
    for (int i = 0; i < POLISHED && entrant; i++)
      if (!top[i] || entrant->worth[roll] > top[i]->worth[roll]) {
        Plan *loser = top[i];
        top[i] = entrant, entrant = loser;
      }
  }
  for (int i = 0; i < POLISHED && top[i]; i++) {
    if (roll && !top[i]->is_polished) top[i]->is_polished = true, judge(s, top[i]);
    if (!best || top[i]->worth[roll] > best->worth[roll]) best = top[i];
  }
  return best;
}
