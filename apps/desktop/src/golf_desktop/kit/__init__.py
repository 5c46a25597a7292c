"""What screens are made of: a canvas, widgets and the keyboard's focus. It knows no rules."""
