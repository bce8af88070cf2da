[M2] (life_widget)
#R B36/S23:T20,12
#G 7
#N glider
#O Richard Guy
#C Five cells that crawl one step diagonally every four generations.
#C Spaceship, period 4, c/4 diagonal, found in 1970.
$$$$$$$*$
.**$**$
4 0 0 1 0
4 2 0 0 0
5 0 0 3 0
5 4 0 0 0
6 0 5 0 6
