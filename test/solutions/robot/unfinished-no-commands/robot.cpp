#include <iostream>
#include <fstream>
#include <string>
using namespace std;

class RobotGame {
public:
    RobotGame(int rows, int columns) {
        h = rows;
        w = columns;
        robotRow = robotCol = gold = diamonds = 0;
        m_pBoard = new char*[h];
        for (int i = 0; i < h; i++) {
            m_pBoard[i] = new char[w];
            for (int j = 0; j < w; j++) m_pBoard[i][j] = '_';
        }
    }
    ~RobotGame() {
        for (int i = 0; i < h; i++) delete[] m_pBoard[i];
        delete[] m_pBoard;
    }
    void loadRow(int row, char* pRowString) {
        for (int j = 0; j < w && pRowString[j]; j++) {
            m_pBoard[row][j] = pRowString[j];
            if (pRowString[j] == 'G') gold++;
            if (pRowString[j] == 'D') diamonds++;
        }
    }
    void DisplayGameBoard() {
        cout << "Board is:" << endl;
        for (int i = 0; i < h; i++) {
            cout << i << " |";
            for (int j = 0; j < w; j++)
                cout << " " << (i == robotRow && j == robotCol ? 'R' : m_pBoard[i][j]);
            cout << endl;
        }
        cout << "Gold Left: " << gold << ", Gold Picked Up: 0, Diamonds Left: " << diamonds
             << ", Diamonds Picked Up: 0" << endl;
    }
    int moveRobot(int spaces) { return 0; } // TODO
    void rotateRobot(float degrees) {}      // TODO
    void pickup() {}                        // TODO
    void play() {
        DisplayGameBoard();
        // TODO read the commands
    }
    int robotRow, robotCol;
private:
    char** m_pBoard;
    int h, w, gold, diamonds;
};

int main(int argc, char* argv[]) {
    if (argc < 2) {
        cout << "Need a file name" << endl;
        return 1;
    }
    ifstream f(argv[1]);
    if (!f) {
        cout << "Cannot open file" << endl;
        return 1;
    }
    string s;
    int n = 0, m = 0;
    f >> s >> n >> m;
    RobotGame game(n, m);
    for (int i = 0; i < n; i++) {
        f >> s;
        game.loadRow(i, &s[0]);
    }
    f >> s >> game.robotRow >> game.robotCol >> s;
    game.play();
}
