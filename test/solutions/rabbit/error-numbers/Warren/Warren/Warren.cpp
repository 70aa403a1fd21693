#include "rabbit.h"
int main()
{
	rabbit("test1.txt", "result1.txt");
	system("pause");
}
