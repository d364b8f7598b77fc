// The network, and how it learns: Adam on the cross-entropy.
#pragma once
#include "features.h"

enum { FIRST = 64, SECOND = 32, BATCH = 256 };

// The last two layers, of which there is a set for each seat that may be next to roll.
typedef struct {
  float weights[FIRST][SECOND], biases[SECOND], verdict[SECOND], bias[8];
} Head;

typedef struct {
  _Alignas(32) float rows[ROWS][FIRST];
  Head heads[2];
} Network;

enum { WEIGHTS = sizeof(Network) / sizeof(float) };

typedef struct {
  float target;
  uint8_t next, count;
  uint16_t features[MOST_FEATURES];
} Lesson;

Network network;
const int WEIGHT_COUNT = WEIGHTS;

typedef float Eight __attribute__((vector_size(32), may_alias));

// The learner's chance of winning. Leaves the two hidden layers in `first` and `second`.
static inline float forward(const uint16_t *features, int count, int next, float *first,
                            float *second) {
  const Head *head = &network.heads[next];
  Eight sums[FIRST / 8] = {0}, deeper[SECOND / 8];
  for (int i = 0; i < count; i++)
    for (int j = 0; j < FIRST / 8; j++) sums[j] += ((Eight *)network.rows[features[i]])[j];
  for (int j = 0; j < FIRST / 8; j++) ((Eight *)first)[j] = sums[j];
  for (int j = 0; j < FIRST; j++) first[j] = MAX(first[j], 0);
  Eight odd[SECOND / 8] = {0};  // two sums, so that each need not wait for the last
  for (int k = 0; k < SECOND / 8; k++) deeper[k] = ((Eight *)head->biases)[k];
  for (int j = 0; j < FIRST; j += 2)
    for (int k = 0; k < SECOND / 8; k++) {
      deeper[k] += first[j] * ((Eight *)head->weights[j])[k];
      odd[k] += first[j + 1] * ((Eight *)head->weights[j + 1])[k];
    }
  for (int k = 0; k < SECOND / 8; k++) ((Eight *)second)[k] = deeper[k] + odd[k];
  float strength = head->bias[0];
  for (int k = 0; k < SECOND; k++) strength += (second[k] = MAX(second[k], 0)) * head->verdict[k];
  return 1 / (1 + expf(-strength));
}

float chance(const uint16_t *features, int count, int next) {
  _Alignas(32) float first[FIRST], second[SECOND];
  return forward(features, count, next, first, second);
}

static void scatter(float *weights, int count, float most) {
  for (int i = 0; i < count; i++) weights[i] = most * (lot(2001) - 1000) / 1000;
}

void randomise(void) {
  scatter((float *)network.rows, ROWS * FIRST, 0.03f);
  for (int next = 0; next < 2; next++) {
    scatter((float *)network.heads[next].weights, FIRST * SECOND, 0.25f);
    scatter(network.heads[next].verdict, SECOND, 0.3f);
  }
}

static Network slope;

static void blame(const Lesson *it) {
  _Alignas(32) float first[FIRST], second[SECOND], deeper[SECOND], shallower[FIRST];
  float error = forward(it->features, it->count, it->next, first, second) - it->target;
  const Head *head = &network.heads[it->next];
  Head *blamed = &slope.heads[it->next];
  blamed->bias[0] += error;
  for (int k = 0; k < SECOND; k++) {
    blamed->verdict[k] += error * second[k];
    blamed->biases[k] += deeper[k] = second[k] > 0 ? error * head->verdict[k] : 0;
  }
  for (int j = 0; j < FIRST; j++) {
    float sum = 0;
    if (first[j] > 0)
#pragma GCC unroll 1
      for (int k = 0; k < SECOND; k++) {
        sum += deeper[k] * head->weights[j][k];
        blamed->weights[j][k] += deeper[k] * first[j];
      }
    shallower[j] = sum;
  }
  for (int i = 0; i < it->count; i++)
    for (int j = 0; j < FIRST / 8; j++)
      ((Eight *)slope.rows[it->features[i]])[j] += ((Eight *)shallower)[j];
}

static void descend(float rate) {
  static float mean[WEIGHTS], square[WEIGHTS], steps;
  float *weights = (float *)&network, *slopes = (float *)&slope;
  rate *= sqrtf(1 - powf(0.999f, ++steps));
  for (int i = 0; i < WEIGHTS; i++) {
    mean[i] += 0.1f * (slopes[i] - mean[i]);
    square[i] += 0.001f * (slopes[i] * slopes[i] - square[i]);
    // The decay, and the floor under the divisor, keep rare features from learning noise.
    weights[i] -= rate * (mean[i] / sqrtf(square[i] + 1e-5f) + 0.01f * weights[i]);
    slopes[i] = 0;
  }
}
