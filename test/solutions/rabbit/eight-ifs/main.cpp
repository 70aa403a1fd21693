#include "rabbit.h"

int main()
{
    rabbit("input.txt", "output.txt");
    return 0;
}
