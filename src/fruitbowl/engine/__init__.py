"""What every game stands on: positions, kernels, states, records, errors and words."""
