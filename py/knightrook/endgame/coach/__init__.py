"""What a coach would say and do. Every statement is computed from the position and the tables.

game       the moves so far, and the rules that end a game
verdict    what a move cost, and why
technique  the box and the named moves of the queen and rook mates
opponent   the engine's choice of move
hint       a best move, in two steps
review     the game in sum
catalogue  the endings on offer, and the ladder
exercises  random positions
pgn        a game for other programs
"""
