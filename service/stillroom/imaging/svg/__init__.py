"""SVG, which is checked in Python and then drawn from a copy that holds only what was checked.

Most processes never meet one, so `document` and `drawing` are imported when first needed. That saves each a few MB.
"""
