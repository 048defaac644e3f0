#include "physics/engines/track/polynomial.h"

#include <math.h>

#define N CAROM_SERIES_DEGREE
#define MOST_HALVINGS 50
#define MOST_ITERATIONS 400

double carom_polynomial_get_slope(const CaromPolynomial *p, int degree, double s) {
  double slope = degree * p->terms[degree];
  for (int k = degree - 1; k >= 1; k--)
    slope = slope * s + k * p->terms[k];
  return slope;
}

double carom_polynomial_integrate(const CaromPolynomial *p, int degree, double s) {
  double sum = 0;
  for (int k = degree; k >= 0; k--)
    sum = (sum + p->terms[k] / (k + 1)) * s;
  return sum;
}

double carom_polynomial_get_bound(const CaromPolynomial *p, int degree) {
  double bound = 0;
  for (int k = 0; k <= degree; k++)
    bound += fabs(p->terms[k]);
  return bound;
}

/* Each root is taken in the form that subtracts nothing. */
static double solve_quadratic(double c, double b, double a) {
  if (a >= 0 && b >= 0)
    return INFINITY;
  if (a == 0)
    return c / -b;
  double discriminant = b * b - 4 * a * c;
  if (a > 0 && discriminant <= 0)
    return INFINITY;
  return b < 0 ? 2 * c / (sqrt(discriminant) - b) : (b + sqrt(discriminant)) / (-2 * a);
}

/* Newton's method, held inside an interval at whose upper end alone the value is negative. */
static double refine_root(const CaromPolynomial *p, double low, double high) {
  double s = (low + high) / 2;
  for (int i = 0; i < MOST_ITERATIONS; i++) {
    double value = carom_polynomial_evaluate(p, N, s);
    *(value < 0 ? &high : &low) = s;
    double next = s - value / carom_polynomial_get_slope(p, N, s);
    if (next == s)
      break;
    s = next > low && next < high ? next : (low + high) / 2;
    if (s == low || s == high)
      break;
  }
  return s;
}

/* `points` are the coefficients in Bernstein's basis over the interval. They change sign at least
 * as often as the polynomial does, so no root can be missed. */
static double isolate_root(const CaromPolynomial *p, const double points[N + 1], double low,
                           double high, int halvings) {
  int changes = 0;
  for (int k = 1; k <= N; k++)
    changes += (points[k] < 0) != (points[k - 1] < 0);
  if (points[0] < 0)
    return low;
  if (changes == 0)
    return INFINITY;
  if (changes == 1)
    return refine_root(p, low, high);
  if (halvings == MOST_HALVINGS)
    return points[N] < 0 ? high : INFINITY;

  double left[N + 1], right[N + 1], middle = (low + high) / 2;
  for (int k = 0; k <= N; k++)
    right[k] = points[k];
  for (int round = 0; round <= N; round++) {
    left[round] = right[0];
    for (int k = 0; k < N - round; k++)
      right[k] = (right[k] + right[k + 1]) / 2;
  }
  double root = isolate_root(p, left, low, middle, halvings + 1);
  return isfinite(root) ? root : isolate_root(p, right, middle, high, halvings + 1);
}

double carom_polynomial_find_descent(const CaromPolynomial *p, int degree) {
  if (degree == CAROM_QUADRATIC)
    return solve_quadratic(p->terms[0], p->terms[1], p->terms[2]);
  double least = p->terms[0];
  for (int k = 1; k <= N; k++)
    least += p->terms[k] < 0 ? p->terms[k] : 0;
  if (least >= 0)
    return INFINITY;
  int leading = 0;
  while (leading < N && p->terms[leading] == 0)
    leading++;
  if (p->terms[leading] < 0)
    return 0;

  double points[N + 1], binomial = 1;
  for (int k = 0; k <= N; k++) {
    points[k] = p->terms[k] / binomial;
    binomial = binomial * (N - k) / (k + 1);
  }
  for (int round = 1; round <= N; round++)
    for (int k = N; k >= round; k--)
      points[k] += points[k - 1];
  return isolate_root(p, points, 0, 1, 0);
}
