"""Timings beside peers, as ratios from one run. See docs/performance.md."""
