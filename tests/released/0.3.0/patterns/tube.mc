[M2] (life_widget)
#R B3/S23:T0,12
#G 9
#N glider
#O Richard Guy
#C Five cells that crawl one step diagonally every four generations.
#C Spaceship, period 4, c/4 diagonal, found in 1970.
.*.*$..**$..*$
4 1 0 0 0
5 2 0 0 0
6 0 0 0 3
