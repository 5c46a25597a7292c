"""The caddie: the best play for someone who knows the stock's cards, but not their order.

NumPy is imported by the first question, so only `advice.py` may import the modules that use it.
"""
