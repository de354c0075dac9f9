"""Paints a map as a hand-coloured plan.

A battle turns its plan into an `Artwork`: a list of motifs, from `scenery` and from its own `motifs` folder.
A `Ground` asks its `studio` for tiles, and shows whatever is ready. The studio looks in the `cache`, or has a
`painter` in a second process turn the motifs into `marks`, and lay the marks on a `canvas` for each tile.
"""
