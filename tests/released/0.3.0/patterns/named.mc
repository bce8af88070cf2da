[M2] (life_widget)
#N Glider
#O Richard Guy
#C Il glisse, très vite.
$$$$$$$.*$
..*$***$
4 0 0 1 0
4 2 0 0 0
5 0 0 3 0
5 4 0 0 0
6 0 5 0 6
