[M2] (life_widget)
#R WireWorld
#G 3
#N WireWorld clock
#C An electron circles a loop, and sends a copy down the wire on every lap.
#C Other automaton, period 8, rule WireWorld.
#C boundary = infinite
1 0 0 0 3
1 0 0 1 3
1 0 0 3 0
1 0 0 3 2
1 0 0 3 3
1 1 0 0 0
1 3 0 0 2
1 3 3 0 0
2 0 0 0 1
2 0 0 2 5
2 0 0 3 0
2 0 0 5 4
2 0 0 8 7
2 8 6 0 0
3 0 0 0 9
3 0 0 11 0
3 0 0 12 10
3 0 0 13 10
3 14 0 0 0
4 0 0 17 16
4 0 0 15 18
4 0 19 0 0
5 0 0 20 0
5 0 0 0 21
5 0 22 0 0
6 24 23 25 0
