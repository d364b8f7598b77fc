// The engine's home_costs.py and features.py: a position as the rows of the network's first layer.
#pragma once
#include "route.h"

enum { CHEAP = 2, DEAR = 8, LEVELS = 192, LONGEST = 16, MOST_FEATURES = 160 };

// The first row of each table, as features.py explains them.
enum {
  COST = 0,
  LENGTH = COST + 36,
  GAPS = LENGTH + 16 * 5,
  PLACE = GAPS + 8 * 9,
  FOOTING = PLACE + 40,
  AHEAD = FOOTING + 12 * 4 * 2,
  PIPE = AHEAD + 8 * 8 * 4,
  FIT = PIPE + 32 * 6 * 2,
  TILES = FIT + 3 * 2 * 4 * 2,
  CROSSES = TILES + 64,
  DETOUR = CROSSES + 4,
  EXITS = DETOUR + 6,
  CHOICE = EXITS + 4 * 2 * 3,
  PAWN_ROWS = CHOICE + 4 * 5,

  NEXT = 2 * PAWN_ROWS,
  LEAD = NEXT + 2,
  APART = LEAD + 25,
  COLUMNS = APART + 9 * 9,
  SPARE = COLUMNS + 4 * 7,
  LAID = SPARE + 4 * 4 * 2,
  ROWS = LAID + 32 * 11,
};

// [WAIT + cost]: the spaces that are within that cost of HOME, as they are or once mended.
typedef struct {
  Spaces whole[LEVELS], mended[LEVELS];
} HomeCosts;

// The same with a mend at three prices, which shows what other ways there are.
typedef struct {
  HomeCosts usual, cheap, dear;
} Floods;

typedef struct {
  int cost, steps, exit, count;
  Spaces crossed, gaps;
  uint8_t spaces[LONGEST], needs[LONGEST];
} Way;

static const Spaces WEST_EDGE = 0x02040810204081, EAST_EDGE = 0x02040810204081ULL << 6;
static const int NEEDS_NUMBER[16] = {[5] = 0, [10] = 1, [3] = 2, [6] = 3, [12] = 4, [9] = 5};
static const int SHAPE_NUMBER[16] = {11, 11, 11, 2, 11, 0, 3, 6, 11, 5, 1, 9, 4, 8, 7, 10};

// Spreads from HOME until it has all the `wanted` spaces. A `blocked` one costs WAIT to mend.
static void flood(HomeCosts *costs, const Sewer *s, Spaces wanted, int mend, Spaces blocked) {
  Spaces *whole = costs->whole + WAIT, *mended = costs->mended + WAIT, shore = 0;
  for (int cost = -WAIT; cost < 2; cost++) whole[cost] = mended[cost] = 0;
  for (int cost = 1; wanted & ~whole[cost]; cost++) {
    if (cost < 5) shore |= 1ULL << (51 + cost) | 1ULL << (53 - cost);
    Spaces any = (mended[cost - mend] & ~blocked) | (mended[cost - WAIT] & blocked);
    Spaces north = ((whole[cost] & s->open[SOUTH]) | any) >> WIDTH | shore;
    Spaces south = ((whole[cost] & s->open[NORTH]) | any) << WIDTH & ALL_SEWER;
    Spaces east = (((whole[cost] & s->open[WEST]) | any) & ~WEST_EDGE) >> 1;
    Spaces west = (((whole[cost] & s->open[EAST]) | any) & ~EAST_EDGE) << 1;
    mended[cost + 1] = north | south | east | west;
    whole[cost + 1] = (north & s->open[NORTH]) | (south & s->open[SOUTH]) |
                      (east & s->open[EAST]) | (west & s->open[WEST]);
  }
}

static void flood_all(Floods *floods, const Sewer *s, Spaces wanted) {
  flood(&floods->usual, s, wanted, MEND, 0);
  flood(&floods->cheap, s, wanted, CHEAP, 0);
  flood(&floods->dear, s, wanted, DEAR, 0);
}

static int cost_of(const HomeCosts *costs, int space) {
  int cost = steps_home(space);
  while (space < SEWER && !(costs->whole[WAIT + cost] >> space & 1)) cost++;
  return cost;
}

static bool is_east(int space) { return space % WIDTH > WIDTH / 2; }

// A cheapest way. Of equals it takes whole pipe first, then north, then towards the middle.
static void trace(Way *way, const HomeCosts *costs, const Sewer *s, int pawn, Spaces blocked) {
  static const int ORDER[2][4] = {{NORTH, EAST, WEST, SOUTH}, {NORTH, WEST, EAST, SOUTH}};
  int cost = cost_of(costs, pawn), space = pawn, exits = s->shapes[pawn], entry = 0;
  *way = (Way){.cost = cost, .steps = cost};
  while (space < SEWER) {
    int side = OFF, toll = 0;
    for (int i = 0; i < 4; i++) {
      int out = ORDER[is_east(space)][i], to = beyond[space][out];
      if (!(exits >> out & 1) || to == OFF) continue;
      if (to >= SEWER ? steps_home(to) < cost
                      : (costs->whole[WAIT + cost - 1] & s->open[out ^ 2]) >> to & 1) {
        side = out, toll = 0;
        break;
      }
      int mend = blocked >> to & 1 ? WAIT : MEND;
      if (side == OFF && costs->mended[WAIT + cost - 1 - mend] >> to & 1) side = out, toll = mend;
    }
    if (!entry) {
      way->exit = side;
    } else if (way->count < LONGEST) {
      way->crossed |= BIT(space);
      way->spaces[way->count] = space;
      way->needs[way->count++] = entry | 1 << side;
    }
    space = beyond[space][side], entry = 1 << (side ^ 2);
    exits = toll ? 15 : s->shapes[space];
    cost -= 1 + toll, way->steps -= toll;
    if (toll) way->gaps |= BIT(space);
  }
}

// The board is symmetrical, so the east is seen as the west.
static int folded(int space) {
  return space / WIDTH * 4 + MIN(space % WIDTH, WIDTH - 1 - space % WIDTH);
}

static int facing(int space, int shape) {
  return is_east(space) ? (shape & 5) | (shape & 2) << 2 | (shape & 8) >> 2 : shape;
}

static int clamp(int number, int most) { return MAX(-most, MIN(most, number)) + most; }

static uint16_t *pawn_features(uint16_t *row, const Sewer *s, int seat, const Way *way,
                           const Way *other) {
  int base = seat * PAWN_ROWS, here = s->pawns[seat], there = s->pawns[!seat];
  int gaps = 0, first = 7, second = 8;
  const uint8_t *hand = s->hands[seat];
  for (int i = 0; i < way->count; i++) {
    int space = way->spaces[i], needs = way->needs[i], shared = 0, repair;
    bool is_gap = (s->shapes[space] & needs) != needs;
    if (other->crossed >> space & 1) {
      int j = 0;
      while (other->spaces[j] != space) j++;
      shared = other->needs[j] != needs ? 3 : j < i ? 2 : 1;
    }
    if (space == there) repair = 5 + is_gap;
    else if (space == here) repair = 7;
    else if (!s->stacks[space]) repair = is_gap;
    else if ((under(s, space) & needs) == needs) repair = 2 + is_gap;
    else repair = is_gap ? 1 : 4;
    *row++ = base + AHEAD + (MIN(i, 7) * 8 + repair) * 4 + shared;
    *row++ = base + PIPE + (folded(space) * 6 + NEEDS_NUMBER[facing(space, needs)]) * 2 + is_gap;
    if (!is_gap) continue;
    if (gaps == 0) first = MIN(i, 6);
    if (gaps == 1) second = MIN(i, 7);
    if (gaps < 3) {
      int is_bend = needs != 5 && needs != 10, fitting = hand[is_bend] + hand[2] + hand[3];
      *row++ = base + FIT + ((gaps * 2 + is_bend) * 4 + fitting) * 2 + (held(s, seat) < HAND);
    }
    gaps++;
  }
  *row++ = base + COST + MIN(way->cost, 35);
  *row++ = base + LENGTH + MIN(way->steps, 15) * 5 + MIN(gaps, 4);
  *row++ = base + GAPS + first * 9 + second;
  *row++ = base + PLACE + folded(here);
  *row++ = base + TILES + hand[0] * 16 + hand[1] * 4 + hand[2] + hand[3];
  *row++ = base + CROSSES + hand[3];
  if (here < SEWER) {
    int exit = is_east(here) && way->exit & 1 ? way->exit ^ 2 : way->exit;
    int shape = SHAPE_NUMBER[facing(here, s->shapes[here])];
    *row++ = base + FOOTING + (shape * 4 + exit) * 2 + (s->stacks[here] != 0);
  }
  return row;
}

// What its other ways cost: those with more gaps or fewer, and those that begin on another side.
static uint16_t *choice_features(uint16_t *row, const Sewer *s, const Floods *floods, int seat,
                             const Way *way) {
  int base = seat * PAWN_ROWS, here = s->pawns[seat], gaps = (way->cost - way->steps) / MEND;
  if (here >= SEWER) return row;
  int shorter = way->steps + CHEAP * gaps - cost_of(&floods->cheap, here);
  int sounder = way->steps + DEAR * gaps - cost_of(&floods->dear, here);
  *row++ = base + CHOICE + MIN(shorter / 2, 3) * 5 + MIN(sounder / 2, 4);
  const Spaces *whole = floods->usual.whole + WAIT, *mended = floods->usual.mended + WAIT;
  for (int side = 0; side < 4; side++) {
    int to = beyond[here][side];
    if (!(s->shapes[here] >> side & 1) || to == OFF || to >= SEWER || side == way->exit) continue;
    int joins = s->shapes[to] >> (side ^ 2) & 1, cost = way->cost - 1;
    // Every way between two spaces costs an even number more or less than any other.
    int slack = (joins && whole[cost] >> to & 1) || mended[cost - MEND] >> to & 1 ? 0
                : mended[cost - MEND + 2] >> to & 1                               ? 1
                                                                                  : 2;
    *row++ = base + EXITS + ((is_east(here) && side & 1 ? side ^ 2 : side) * 2 + joins) * 3 + slack;
  }
  return row;
}

// `plain` are the ways as if no pawn stood on a gap. Gives the number of features.
static int describe(const Sewer *s, const Floods *floods, const Way plain[2], int next,
                    uint16_t *features) {
  uint16_t *row = features;
  Way ways[2] = {plain[OWN], plain[RIVAL]};
  for (int seat = 0; seat < 2; seat++) {
    row = choice_features(row, s, floods, seat, &plain[seat]);
    Spaces blocked = BIT(s->pawns[!seat]);
    if (!(plain[seat].gaps & blocked)) continue;
    HomeCosts costs;
    flood(&costs, s, BIT(s->pawns[seat]), MEND, blocked);
    trace(&ways[seat], &costs, s, s->pawns[seat], blocked);
    *row++ = seat * PAWN_ROWS + DETOUR + MIN(ways[seat].cost - plain[seat].cost, 5);
  }
  for (int seat = 0; seat < 2; seat++) row = pawn_features(row, s, seat, &ways[seat], &ways[!seat]);
  int x = s->pawns[OWN] % WIDTH, y = s->pawns[OWN] / WIDTH;
  int their_x = s->pawns[RIVAL] % WIDTH, their_y = s->pawns[RIVAL] / WIDTH;
  if (x > 3 || (x == 3 && their_x > 3)) x = 6 - x, their_x = 6 - their_x;
  Spaces loose = removable(s, OFF), mine = ways[OWN].crossed, theirs = ways[RIVAL].crossed;
  int my_spare = __builtin_popcountll(loose & ~mine);
  int their_spare = __builtin_popcountll(loose & ~theirs);
  *row++ = NEXT + next;
  *row++ = LEAD + clamp(ways[RIVAL].cost - ways[OWN].cost, 12);
  *row++ = APART + clamp(their_x - x, 4) * 9 + clamp(their_y - y, 4);
  *row++ = COLUMNS + x * 7 + their_x;
  *row++ = SPARE + (MIN(my_spare, 3) * 4 + MIN(their_spare, 3)) * 2 + (loose != 0);
  int behind = MAX(0, MIN(y, their_y) - 1) * WIDTH;
  EACH(space, s->tiled >> behind << behind)
    *row++ = LAID + folded(space) * 11 + SHAPE_NUMBER[facing(space, s->shapes[space])];
  return row - features;
}

int features_of(const Sewer *s, int next, uint16_t *features) {
  Floods floods;
  Way ways[2];
  flood_all(&floods, s, occupied(s));
  for (int seat = 0; seat < 2; seat++) trace(&ways[seat], &floods.usual, s, s->pawns[seat], 0);
  return describe(s, &floods, ways, next, features);
}
