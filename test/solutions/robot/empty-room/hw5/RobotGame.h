#ifndef RG_H
#define RG_H
#include <iostream>
#include <string>
using namespace std;
class RobotGame
{
    public:
        RobotGame(int rows, int columns);
        virtual ~RobotGame();
        void loadRow(int row, char* pRowString);
        void DisplayGameBoard();
        int moveRobot(int spaces);
        void rotateRobot(float degrees);
        void play();
        void pickup();
        void start(istream& file, bool typing);
    private:
        char** m_pBoard;
        istream* src;
        int nr, nc, rr, rc, dir, g, d, gLeft, dLeft;
};
string up(string s);
#endif
