"""Tablebases, computed on whole sets of positions at once. docs/tablebases.md has the method.

A *table* says, for some men, in how many moves White mates. Black's mates are White's in the
table with the colours swapped.

    bits       a set of positions as one int, and what shifts and masks do to it
    symmetry   the board's reflections, of squares and of sets
    layout     which bit of which slice is which position
    positions  sets that span several slices, and distances as bit planes
    group      the slices that are solved together, and the moves within them
    king_steps the black king's moves from slice to slice
    exits      the moves that leave a group: captures and pawn moves
    solve      the retrograde loop
    table      the result, to probe
    census     counting and picking a table's positions
    library    the tables in memory, built when they are first needed
"""
