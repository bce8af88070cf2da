[M2] (life_widget)
#R B3/S23
#G 30
#N R-pentomino
#C Five cells that boil for over a thousand generations and send out six gliders.
#C Methuselah, settles at generation 1,103.
#C boundary = infinite
$$$$....**$...*.*$..**.*$...**$
$$$.....***$....**$....*$.....**$
$$$*$.*$**$
.....***$....**$
....*$
4 0 0 1 2
4 0 0 3 0
4 5 4 0 0
5 0 0 0 6
5 0 0 7 0
5 0 8 0 0
6 9 10 11 0
