INTERACTIVE_MAP 6 6
G____D
______
___G__
_D____
______
____G_
ROBOT 5 0 NORTH
