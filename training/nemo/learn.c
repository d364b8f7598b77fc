// Temporal-difference learning against casual.
//
// A position's target is the mean, over all 36 rolls, of the positions a turn later. So the dice
// add no noise, and the errors along one game add up to its result with the luck taken out.
// Both hands are refilled as the learner's turn begins, since a plan cannot know what it will draw.
#include "casual.h"
#include "turns.h"

enum { MOST_TURNS = 120, MEMORY = 1 << 20, REPLAYS = 8, STRAYING = 15 /* turns in 100 */ };
static const float LAMBDA = 0.6f, DARING = 0.06f;
// What a turn costs. Were waiting free, it would stand in the rival's only way for ever.
static const float HASTE = 0.003f;

static Lesson memory[MEMORY];
static long remembered;

float worth_of(const Sewer *s, int next) {
  uint16_t features[MOST_FEATURES];
  if (s->pawns[OWN] == HOME || s->pawns[RIVAL] == HOME) return s->pawns[OWN] == HOME;
  return chance(features, features_of(s, next, features), next);
}

// Plays casual's turn with one roll, and gives the mean worth after all.
static float rival_turn(Sewer *s, int face, int roll) {
  Sewer before = *s, after[FACES];
  Route routes[FACES];
  float mean = 0, worth[FACES];
  int least = 0, last[FACES], stops[SPACES];
  for (int steps = 0; steps < ROLLS; steps++) {
    if (steps >= least) {
      least = casual_tiles(&before, steps, after);
      for (int i = 0; i < FACES; i++) route_home(&routes[i], &after[i], RIVAL), last[i] = OFF;
    }
    for (int i = 0; i < FACES; i++) {
      Sewer swum = after[i];
      int stop = swum.pawns[RIVAL] = stops[lot(casual_stops(&routes[i], steps, stops))];
      if (stop != last[i]) last[i] = stop, worth[i] = worth_of(&swum, OWN);
      mean += worth[i] * FACE_SIXTHS[i] * ROLL_SIXTHS[steps] / 36;
      if (i == face && steps == roll) *s = swum;
    }
  }
  return mean;
}

// The same for the learner. If it `strays`, it plays a turn that it does not think best.
static float own_turn(Sewer *s, int face, int roll, bool strays) {
  static Plans all[FACES];
  float mean = 0;
  refill(s, OWN), refill(s, RIVAL);
  plan_turns(s, all);
  for (int i = 0; i < FACES; i++)
    for (int steps = 0; steps < ROLLS; steps++)
      mean += best_plan(s, &all[i], steps)->worth[steps] * FACE_SIXTHS[i] * ROLL_SIXTHS[steps] / 36;
  Plan *plan = best_plan(s, &all[face], roll);
  if (strays) {
    float top = -1;
    for (Plan *it = all[face].plans; it < all[face].plans + all[face].count; it++) {
      float worth = it->worth[roll] + DARING * lot(1000) / 500;
      if (worth > top) top = worth, plan = it;
    }
  }
  carry_out(s, plan);
  Reach reach;
  flow(s, OWN, roll, &reach);
  s->pawns[OWN] = strays && !lot(3) ? reach.spaces[lot(reach.count)] : plan->stops[roll];
  return mean;
}

// Gives the game's result with the luck taken out.
static float play(int own, int rival, int next) {
  static Lesson lessons[MOST_TURNS];
  float guesses[MOST_TURNS];
  bool strayed[MOST_TURNS];
  Sewer s;
  begin(&s, own, rival);
  refill(&s, OWN), refill(&s, RIVAL);
  int turn = 0;
  for (; turn < MOST_TURNS && s.pawns[OWN] != HOME && s.pawns[RIVAL] != HOME;
       turn++, next = !next) {
    Lesson *it = &lessons[turn];
    it->next = next, it->count = features_of(&s, next, it->features);
    guesses[turn] = chance(it->features, it->count, next);
    strayed[turn] = next == OWN && lot(100) < STRAYING;
    int face = weighted_lot(FACE_SIXTHS, 6), roll = weighted_lot(ROLL_SIXTHS, 6);
    it->target = next == OWN ? own_turn(&s, face, roll, strayed[turn]) : rival_turn(&s, face, roll);
  }
  float result = guesses[0], error = 0;
  while (turn--) {
    Lesson *it = &lessons[turn];
    result += it->target - guesses[turn];
    it->target *= 1 - HASTE;
    error = it->target - guesses[turn] + (strayed[turn] ? 0 : LAMBDA * error);
    it->target = MAX(0, MIN(1, guesses[turn] + error));
    memory[remembered++ % MEMORY] = *it;
  }
  return result;
}

static float start_worth(int own, int rival, int next) {
  Sewer s;
  begin(&s, own, rival);
  refill(&s, OWN), refill(&s, RIVAL);
  return worth_of(&s, next);
}

// The START that looks best, against a rival who has chosen or else will draw lots.
static int best_start(int rival) {
  int best = 0;
  float top = 0;
  for (int own = 0; own < 4; own++) {
    float worth = 0;
    for (int other = 0; other < 4; other++)
      if (other != own && (rival == OFF || other == rival))
        worth += start_worth(STARTS[own], STARTS[other], rival != OFF);
    if (worth > top) top = worth, best = own;
  }
  return best;
}

// Plays and learns from so many games. Gives their mean result.
float learn(int games, float rate) {
  static long replayed;
  double total = 0;
  for (int game = 0; game < games; game++) {
    int own = lot(4), rival = (own + 1 + lot(3)) % 4, next = lot(2);
    if (lot(4)) own = best_start(next == OWN ? OFF : rival);
    if (next == OWN) rival = (own + 1 + lot(3)) % 4;
    total += play(STARTS[own], STARTS[rival], next);
    // Early lessons are soon out of date.
    int recent = MIN(MEMORY, MIN(remembered, 5000 + remembered / 8));
    for (; replayed + BATCH <= remembered * REPLAYS; replayed += BATCH) {
      Lesson *batch[BATCH];
      for (int i = 0; i < BATCH; i++) batch[i] = &memory[(remembered - 1 - lot(recent)) % MEMORY];
      for (int i = 0; i < BATCH; i++) {
        for (int line = 0; line < 3; line++)
          __builtin_prefetch((char *)batch[(i + 2) % BATCH] + 64 * line);
        blame(batch[i]);
      }
      descend(rate);
    }
  }
  return total / games;
}
