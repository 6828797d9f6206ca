"""Word vectors learned by prediction. Only `kernel` and `simd` import numba."""
