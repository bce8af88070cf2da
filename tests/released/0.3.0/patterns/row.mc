[M2] (life_widget)
#R MAPAP////8AAAAA/////wAAAAD/////AAAAAP////8AAAAA/////wAAAAD/////AAAAAP////8AAAAA/////wAAAA:T7,1
#G 2
$$$$$$$......**$
$$$$$$$..*$
4 0 0 0 1
4 0 0 2 0
5 0 0 0 3
5 0 0 4 0
6 5 6 0 0
