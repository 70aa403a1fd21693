// No abbreviations: the cells and the small numbers are written as words.
#include <iostream>
#include <iomanip>
#include <fstream>
#include <sstream>
#include <string>
#include <math.h>
#include <stdlib.h>
using namespace std;

enum { EMPTY, GOLD, DIAMOND };
string points[8] = {"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"};

string say(int n, string thing) {
    string words[] = {"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    ostringstream o;
    if (n <= 10) o << words[n]; else o << n;
    return o.str() + " " + thing + (n == 1 ? "" : "s");
}
string tiny(string s) { for (size_t i = 0; i < s.size(); i++) s[i] = tolower(s[i]); return s; }

class RobotGame {
    int **m_pBoard;
    int tall, wide, have[3], lying[3];
  public:
    int row, col, look;
    istream *orders;
    RobotGame(int rows, int columns) {
        tall = rows; wide = columns; row = col = look = 0; orders = &cin;
        for (int k = 0; k < 3; k++) have[k] = lying[k] = 0;
        m_pBoard = new int*[rows];
        for (int i = 0; i < rows; i++) m_pBoard[i] = new int[columns]();
    }
    ~RobotGame() {
        for (int i = 0; i < tall; i++) delete[] m_pBoard[i];
        delete[] m_pBoard;
    }
    void loadRow(int row, char* pRowString) {
        for (int j = 0; j < wide; j++) {
            char c = tolower(pRowString[j]);
            m_pBoard[row][j] = c == 'g' ? GOLD : c == 'd' ? DIAMOND : EMPTY;
            lying[m_pBoard[row][j]]++;
        }
    }
    void DisplayGameBoard() {
        string label[3] = {"empty", "gold", "diamond"};
        cout << endl << left;
        for (int i = 0; i < tall; i++) {
            for (int j = 0; j < wide; j++) cout << setw(9) << (i == row && j == col ? "ROBOT" : label[m_pBoard[i][j]]);
            cout << "(row " << i << ")" << endl;
        }
        for (int j = 0; j < wide; j++) cout << "col " << setw(5) << j;
        cout << endl << "Carrying " << say(have[GOLD], "gold bar") << " and " << say(have[DIAMOND], "diamond") << "." << endl;
        cout << "Still on the board: " << say(lying[GOLD], "gold bar") << " and " << say(lying[DIAMOND], "diamond") << "." << endl << endl;
    }
    int moveRobot(int spaces) {
        int v[8] = {-1,-1,0,1,1,1,0,-1};
        int to = spaces < 0 ? (look + 4) % 8 : look;
        int walked = 0;
        while (walked < abs(spaces)) {
            int i = row + v[to], j = col + v[(to + 2) % 8];
            if (i < 0 || i >= tall || j < 0 || j >= wide) break;
            row = i; col = j; walked++;
        }
        return walked;
    }
    void rotateRobot(float degrees) {
        if (fmod(degrees, 45) != 0) { cout << "Sorry, I only turn in eighths of a circle." << endl; return; }
        look = ((look + int(degrees / 45)) % 8 + 8) % 8;
        cout << "Looking " << points[look] << " now." << endl;
    }
    void pickup() {
        int it = m_pBoard[row][col];
        if (it == EMPTY) { cout << "Just dust here." << endl; return; }
        have[it]++; lying[it]--;
        m_pBoard[row][col] = EMPTY;
        DisplayGameBoard();
    }
    void play() {
        DisplayGameBoard();
        string line, verb;
        while (true) {
            if (orders == &cin) cout << "Your wish (move, rotate, pickup or quit)? ";
            if (!getline(*orders, line)) break;
            istringstream s(tiny(line));
            if (!(s >> verb)) continue;
            int n; float a;
            if (verb == "quit") break;
            if (verb == "move" && s >> n) {
                int w = moveRobot(n);
                if (w < abs(n)) cout << "Sorry, that is an error: the board ends here, so I took " << say(w, "step") << "." << endl;
                if (w > 0) DisplayGameBoard();
            }
            else if (verb == "rotate" && s >> a) rotateRobot(a);
            else if (verb == "pickup") { pickup(); if (lying[GOLD] + lying[DIAMOND] == 0) break; }
            else cout << "Sorry, I do not understand \"" << verb << "\"." << endl;
        }
        cout << "The game is over. I picked up " << say(have[GOLD], "gold bar") << " and " << say(have[DIAMOND], "diamond") << "," << endl;
        cout << "and left " << say(lying[GOLD], "gold bar") << " and " << say(lying[DIAMOND], "diamond") << " behind." << endl;
    }
};

int main(int argc, char** argv) {
    if (argc < 2) { cout << "Sorry, you forgot the file name." << endl; return 1; }
    ifstream file(argv[1]);
    if (!file) { cout << "Sorry, I cannot open that file." << endl; return 1; }
    string head, s;
    int n, m;
    file >> head >> n >> m;
    RobotGame game(n, m);
    for (int i = 0; i < n; i++) { file >> s; game.loadRow(i, &s[0]); }
    file >> s >> game.row >> game.col >> s;
    for (int i = 0; i < 8; i++) if (tiny(s) == points[i]) game.look = i;
    if (tiny(head) != "interactive_map") game.orders = &file;
    game.play();
    return 0;
}
