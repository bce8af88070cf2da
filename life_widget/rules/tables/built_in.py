"""The rule tables that need no file."""

from functools import cache

from life_widget.rules.tables.table import TableRule

_WIREWORLD = """
@RULE WireWorld
@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
var a={0,1,2,3}
var b={a}
var c={a}
var d={a}
var e={a}
var f={a}
var g={a}
var h={a}
var j={0,2,3}
var k={j}
var l={j}
var m={j}
var n={j}
var o={j}
1, a,b,c,d,e,f,g,h, 2  # a head becomes a tail
2, a,b,c,d,e,f,g,h, 3  # a tail becomes wire
3, 1,a,j,k,l,m,n,o, 1  # wire becomes a head if one or two heads are next to it
@NAMES
0 empty
1 electron head
2 electron tail
3 wire
@COLORS
0 24 28 38
1 90 200 255
2 235 80 70
3 214 158 46
"""

# An ant turns right on white and left on black, flips the square, and steps forward.
# The states are numbered as in Golly's files. Ants that step onto one square vanish, as there.
_LANGTONS_ANT = """
@RULE Langtons-Ant
@TABLE
n_states:10
neighborhood:vonNeumann
symmetries:none
var a={0,1,2,3,4,5,6,7,8,9}
var b={a}
var c={a}
var d={a}
# Squares that will be white, or black, once any ant has left.
var white={0,6,7,8,9}
var black={1,2,3,4,5}
# Ants that are about to step each way, and everything else.
var north={5,7}
var east={2,8}
var south={3,9}
var west={4,6}
var not_north={0,1,east,south,west}
var not_east={0,1,north,south,west}
var not_south={0,1,north,east,west}
var not_west={0,1,north,east,south}
white, not_south,not_west,north,not_east, 2
white, not_south,not_west,not_north,east, 3
white, south,not_west,not_north,not_east, 4
white, not_south,west,not_north,not_east, 5
black, not_south,not_west,north,not_east, 6
black, not_south,not_west,not_north,east, 7
black, south,not_west,not_north,not_east, 8
black, not_south,west,not_north,not_east, 9
white, a,b,c,d, 0
black, a,b,c,d, 1
@NAMES
0 white
1 black
2 ant on white, facing north
3 ant on white, facing east
4 ant on white, facing south
5 ant on white, facing west
6 ant on black, facing north
7 ant on black, facing east
8 ant on black, facing south
9 ant on black, facing west
@COLORS
0 250 250 247
1 32 36 44
2 240 70 50
3 245 110 40
4 240 60 110
5 250 140 60
6 190 30 30
7 195 70 20
8 185 25 85
9 200 100 30
"""

_TABLES = {"WireWorld": _WIREWORLD, "Langtons-Ant": _LANGTONS_ANT}


@cache
def built_in_table(name: str) -> TableRule:
    return TableRule.read(_TABLES[name])
