//
//  rabbit.h
//  Bunny
//
#ifndef rabbit_h
#define rabbit_h
#include <string>
void rabbit(std::string input, std::string ouput);
#endif /* rabbit_h */
