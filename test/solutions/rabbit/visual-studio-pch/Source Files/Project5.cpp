#include "pch.h"
#include "Rabbit.h"

int main()
{
	rabbit("C:\\Projects\\Project5\\test1.txt", "C:\\Projects\\Project5\\result1.txt");
	cout << "Done!" << endl;
	system("pause");
	return 0;
}
