/* Polynomials in one variable s: the motion on a track between two events. Under steady forces it
 * is a quadratic, for all s from 0. With springs it is a Taylor series, for s from 0 to 1. */
#pragma once

#define CAROM_QUADRATIC 2
#define CAROM_SERIES_DEGREE 15

/* Terms above the degree that a function is given are not read. */
typedef struct {
  double terms[CAROM_SERIES_DEGREE + 1];
} CaromPolynomial;

static inline double carom_polynomial_evaluate(const CaromPolynomial *p, int degree, double s) {
  double value = p->terms[degree];
  for (int k = degree - 1; k >= 0; k--)
    value = value * s + p->terms[k];
  return value;
}

double carom_polynomial_get_slope(const CaromPolynomial *p, int degree, double s);

/* From 0 to s. */
double carom_polynomial_integrate(const CaromPolynomial *p, int degree, double s);

/* The sum of the terms' sizes, which bounds the value up to s = 1. */
double carom_polynomial_get_bound(const CaromPolynomial *p, int degree);

/* The least s at which a polynomial that starts at 0 or above turns negative; infinite if it does
 * not. `degree` is one of the two above, and sets the range of s. */
double carom_polynomial_find_descent(const CaromPolynomial *p, int degree);
