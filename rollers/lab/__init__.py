"""The odds lab: questions about dice and actions, and the figures that answer them."""
