[M2] (life_widget)
#R R5,C0,M1,S34..58,B34..45,NM
#G 5
#N Bosco
#O Kellie Evans
#C A blob in Larger than Life that swims a short way, turns round, and swims back.
#C Other automaton, period 166, rule R5,C0,M1,S34..58,B34..45,NM.
#C boundary = infinite
$$$$$$*$**$
$$$$$....****$..******$.****$
.**$.**$***$**$**$*$*$
*****$****$****$*****..*$..******$...*****$...*****$....****$
4 0 0 1 0
4 0 0 0 2
4 0 4 0 0
4 3 0 0 0
5 0 0 5 0
5 0 0 0 6
5 0 7 0 0
5 8 0 0 0
6 10 9 11 12
