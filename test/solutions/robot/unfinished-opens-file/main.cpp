#include <iostream>
#include <fstream>
using namespace std;

// Task 1 works. Ran out of time for the class.
int main(int argc, char* argv[])
{
    if (argc < 2)
    {
        cout << "Error: no file name was given" << endl;
        return 1;
    }
    ifstream input(argv[1]);
    if (!input)
    {
        cout << "Error: could not open " << argv[1] << endl;
        return 1;
    }
    cout << "Loading file " << argv[1] << endl;
    // TODO RobotGame game(rows, columns);
    input.close();
    return 0;
}
