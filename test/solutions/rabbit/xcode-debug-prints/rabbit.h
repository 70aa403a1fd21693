//
//  rabbit.h
//  RabbitGame
//

#ifndef rabbit_h
#define rabbit_h

#include <stdio.h>
#include <iostream>
using std::string;

void rabbit( string input, string ouput );

#endif /* rabbit_h */
