#pragma once

// Four floats at a time. Every operation is one that IEEE 754 rounds exactly, so both versions give the same bits.

#include <array>
#include <cmath>
#include <cstdint>

#if (defined(__SSE2__) || defined(_M_X64)) && !defined(BURGH_PLAIN_LANES)
#include <emmintrin.h>

namespace burgh {

struct LaneMask {
  __m128 all;

  friend LaneMask operator&(LaneMask a, LaneMask b) { return {_mm_and_ps(a.all, b.all)}; }
  /// A bit for each lane.
  [[nodiscard]] unsigned bits() const { return static_cast<unsigned>(_mm_movemask_ps(all)); }
};

struct Lanes {
  __m128 all;

  Lanes() = default;
  Lanes(__m128 four) : all(four) {}
  Lanes(float each) : all(_mm_set1_ps(each)) {}
  static Lanes load(const float* four) { return _mm_loadu_ps(four); }
  void store(float* four) const { _mm_storeu_ps(four, all); }

  friend Lanes operator+(Lanes a, Lanes b) { return _mm_add_ps(a.all, b.all); }
  friend Lanes operator-(Lanes a, Lanes b) { return _mm_sub_ps(a.all, b.all); }
  friend Lanes operator*(Lanes a, Lanes b) { return _mm_mul_ps(a.all, b.all); }
  friend Lanes operator/(Lanes a, Lanes b) { return _mm_div_ps(a.all, b.all); }
  friend LaneMask operator<(Lanes a, Lanes b) { return {_mm_cmplt_ps(a.all, b.all)}; }
  friend Lanes least(Lanes a, Lanes b) { return _mm_min_ps(a.all, b.all); }
  friend Lanes most(Lanes a, Lanes b) { return _mm_max_ps(a.all, b.all); }
  friend Lanes root(Lanes a) { return _mm_sqrt_ps(a.all); }
  friend Lanes choose(LaneMask mask, Lanes yes, Lanes no) {
    return _mm_or_ps(_mm_and_ps(mask.all, yes.all), _mm_andnot_ps(mask.all, no.all));
  }
  friend void transpose(Lanes& a, Lanes& b, Lanes& c, Lanes& d) { _MM_TRANSPOSE4_PS(a.all, b.all, c.all, d.all); }
};

}  // namespace burgh

#else

namespace burgh {

struct LaneMask {
  unsigned all;

  friend LaneMask operator&(LaneMask a, LaneMask b) { return {a.all & b.all}; }
  [[nodiscard]] unsigned bits() const { return all; }
};

struct Lanes {
  std::array<float, 4> all;

  Lanes() = default;
  Lanes(float each) : all{each, each, each, each} {}
  template <class Make>
  static Lanes of(Make make) {
    Lanes made;
    for (unsigned i = 0; i < 4; ++i) made.all[i] = make(i);
    return made;
  }
  static Lanes load(const float* four) {
    return of([&](unsigned i) { return four[i]; });
  }
  void store(float* four) const {
    for (unsigned i = 0; i < 4; ++i) four[i] = all[i];
  }

  friend Lanes operator+(Lanes a, Lanes b) {
    return of([&](unsigned i) { return a.all[i] + b.all[i]; });
  }
  friend Lanes operator-(Lanes a, Lanes b) {
    return of([&](unsigned i) { return a.all[i] - b.all[i]; });
  }
  friend Lanes operator*(Lanes a, Lanes b) {
    return of([&](unsigned i) { return a.all[i] * b.all[i]; });
  }
  friend Lanes operator/(Lanes a, Lanes b) {
    return of([&](unsigned i) { return a.all[i] / b.all[i]; });
  }
  friend LaneMask operator<(Lanes a, Lanes b) {
    unsigned bits = 0;
    for (unsigned i = 0; i < 4; ++i) bits |= (a.all[i] < b.all[i] ? 1U : 0U) << i;
    return {bits};
  }
  friend Lanes least(Lanes a, Lanes b) { return choose(a < b, a, b); }
  friend Lanes most(Lanes a, Lanes b) { return choose(b < a, a, b); }
  friend Lanes root(Lanes a) {
    return of([&](unsigned i) { return std::sqrt(a.all[i]); });
  }
  friend Lanes choose(LaneMask mask, Lanes yes, Lanes no) {
    return of([&](unsigned i) { return (mask.all >> i & 1U) != 0 ? yes.all[i] : no.all[i]; });
  }
  friend void transpose(Lanes& a, Lanes& b, Lanes& c, Lanes& d) {
    const std::array<Lanes, 4> rows{a, b, c, d};
    const auto column = [&](unsigned k) { return of([&](unsigned i) { return rows[i].all[k]; }); };
    a = column(0);
    b = column(1);
    c = column(2);
    d = column(3);
  }
};

}  // namespace burgh

#endif
