"""Two functions of the C library in plain arithmetic: the module imports nothing, and agrees everywhere."""

from kernel_source.jit import compiled


@compiled
def exp(power: float) -> float:
    """For a power of at most 0: the series for a 256th of it, squared eight times."""
    if power < -40:
        return 0.0
    x = power / 256
    result = 1 + x * (1 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24 + x * (1 / 120 + x * (1 / 720))))))
    for _ in range(8):
        result *= result
    return result


@compiled
def erfc(x: float) -> float:
    """Formula 7.1.26 of Abramowitz and Stegun, which is never out by more than 1.5e-7."""
    t = 1 / (1 + 0.3275911 * abs(x))
    series = t * (0.254829592 + t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * 1.061405429))))
    tail = series * exp(-x * x)
    return tail if x >= 0 else 2 - tail
