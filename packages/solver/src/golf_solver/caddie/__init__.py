"""The caddie: the best play for someone who knows the stock's cards, but not their order.

NumPy is imported by the first question, so `advice.py` imports the modules that use it late.
"""
