#include "rabbit.h"

void rabbit(string input, string output)
{
    // TODO
}
