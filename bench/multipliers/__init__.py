"""Every ring with several multipliers, on every back end."""
