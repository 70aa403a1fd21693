#ifndef ROBOTGAME_H
#define ROBOTGAME_H
#include <fstream>
#include <string>
using namespace std;

class RobotGame
{
public:
    RobotGame(int rows, int columns);
    ~RobotGame();
    void loadRow(int row, char* pRowString);
    void DisplayGameBoard();
    int moveRobot(int spaces);
    void rotateRobot(float degrees);
    void play();
    void pickup();
    void setup(int r, int c, string d, ifstream* f);
private:
    char** m_pBoard;
    int m_rows, m_cols, m_r, m_c, m_dir;
    int goldLeft, goldGot, diaLeft, diaGot;
    bool done;
    ifstream* m_file;
};
#endif
