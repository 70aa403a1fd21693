// A plain iostream solution that takes Gridworld's reading of everything open.
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>

using namespace std;

const char* const NAMES[8] = {"North", "Northeast", "East", "Southeast", "South", "Southwest", "West", "Northwest"};
const int ROW_STEP[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int COL_STEP[8] = {0, 1, 1, 1, 0, -1, -1, -1};

string upper(string text) {
  for (char& letter : text) letter = toupper(static_cast<unsigned char>(letter));
  return text;
}

string spacesOf(int count) { return to_string(count) + (count == 1 ? " space" : " spaces"); }

class RobotGame {
 public:
  RobotGame(int rows, int columns) : m_rows(rows), m_columns(columns) {
    m_pBoard = new char*[rows];
    for (int row = 0; row < rows; row++) m_pBoard[row] = new char[columns];
  }

  ~RobotGame() {
    for (int row = 0; row < m_rows; row++) delete[] m_pBoard[row];
    delete[] m_pBoard;
  }

  void loadRow(int row, char* pRowString) {
    for (int column = 0; column < m_columns; column++) {
      m_pBoard[row][column] = pRowString[column];
      m_goldLeft += pRowString[column] == 'G';
      m_diamondsLeft += pRowString[column] == 'D';
    }
  }

  void placeRobot(int row, int column, const string& direction) {
    m_row = row;
    m_column = column;
    while (m_facing < 7 && upper(NAMES[m_facing]) != direction) m_facing++;
    cout << "Robot is facing " << NAMES[m_facing] << " at position " << row << ',' << column << ".\n";
  }

  void DisplayGameBoard() {
    int labelWidth = to_string(m_rows - 1).size(), cellWidth = to_string(m_columns - 1).size() + 1;
    cout << "Board is:\n" << string(labelWidth + 2, ' ');
    for (int column = 0; column < m_columns; column++) cout << setw(cellWidth) << column;
    cout << '\n';
    for (int row = 0; row < m_rows; row++) {
      cout << setw(labelWidth) << row << " |";
      for (int column = 0; column < m_columns; column++) {
        cout << setw(cellWidth) << (row == m_row && column == m_column ? 'R' : m_pBoard[row][column]);
      }
      cout << '\n';
    }
    cout << "Gold Left: " << m_goldLeft << ", Gold Picked Up: " << m_gold << ", Diamonds Left: " << m_diamondsLeft
         << ", Diamonds Picked Up: " << m_diamonds << '\n';
  }

  int moveRobot(int spaces) {
    int sign = spaces < 0 ? -1 : 1, moved = 0;
    while (moved < abs(spaces)) {
      int row = m_row + sign * ROW_STEP[m_facing], column = m_column + sign * COL_STEP[m_facing];
      if (row < 0 || row >= m_rows || column < 0 || column >= m_columns) break;
      m_row = row;
      m_column = column;
      moved++;
    }
    return moved;
  }

  void rotateRobot(float degrees) {
    if (fmod(degrees, 45) != 0) {
      cout << "ERROR: Rotate " << degrees << " is not a multiple of 45 degrees.\n";
      return;
    }
    cout << "Command Rotate " << degrees << " from " << NAMES[m_facing];
    int turns = degrees / 45;
    m_facing = ((m_facing + turns) % 8 + 8) % 8;
    cout << ". Now facing " << NAMES[m_facing] << ".\n";
  }

  void pickup() {
    cout << "Command Pickup at location " << m_row << ',' << m_column << ".\n";
    if (!take()) cout << "Nothings to pickup.\n";
    else if (m_goldLeft + m_diamondsLeft == 0) finish();
  }

  void listenTo(istream& commands) { m_commands = &commands; }

  void play() {
    istream& commands = *m_commands;
    string line, word;
    while (!m_over && getline(commands, line)) {
      istringstream words(line);
      if (!(words >> word)) continue;
      obey(word, words);
      DisplayGameBoard();
    }
    if (m_over) return;
    finish();
    DisplayGameBoard();
  }

 private:
  void obey(const string& word, istream& rest) {
    string command = upper(word);
    if (command == "MOVE") {
      int spaces;
      if (rest >> spaces && rest.peek() != '.') move(spaces);
      else cout << "ERROR: Move needs a whole number of spaces.\n";
    } else if (command == "ROTATE") {
      float degrees;
      if (rest >> degrees) rotateRobot(degrees);
      else cout << "ERROR: Rotate needs a number of degrees.\n";
    } else if (command == "PICKUP") {
      pickup();
    } else if (command == "QUIT") {
      cout << "Command is Quit.\n";
      finish();
    } else {
      cout << "Unknown command: " << word << '\n';
    }
  }

  void move(int spaces) {
    cout << "Command Move " << (spaces < 0 ? "backward " : "forward ") << spacesOf(abs(spaces)) << " to the "
         << NAMES[m_facing] << ".\n";
    int moved = moveRobot(spaces);
    if (moved < abs(spaces)) cout << "ERROR: Robot hit the edge of the board after " << spacesOf(moved) << ".\n";
  }

  bool take() {
    char& cell = m_pBoard[m_row][m_column];
    if (cell == '_') return false;
    (cell == 'G' ? m_gold : m_diamonds)++;
    (cell == 'G' ? m_goldLeft : m_diamondsLeft)--;
    cell = '_';
    return true;
  }

  void finish() {
    cout << "You picked up " << m_gold << " Gold and " << m_diamonds << " Diamonds.\nThanks for playing\n";
    m_over = true;
  }

  char** m_pBoard;
  istream* m_commands = &cin;
  int m_rows, m_columns, m_row = -1, m_column = -1, m_facing = 0;
  int m_gold = 0, m_diamonds = 0, m_goldLeft = 0, m_diamondsLeft = 0;
  bool m_over = false;
};

int main(int argc, char* argv[]) {
  if (argc < 2) {
    cerr << "Usage: robot FILE\n";
    return 2;
  }
  ios::sync_with_stdio(false);
  string name = argv[1];
  ifstream file(name);
  string header, word;
  int rows, columns;
  if (!(file >> header >> rows >> columns)) {
    cerr << "Cannot read " << name << '\n';
    return 2;
  }
  cout << "Loading file " << name << "\nLoading board…\n";
  RobotGame game(rows, columns);
  for (int row = 0; row < rows && file >> word; row++) game.loadRow(row, &word[0]);
  game.DisplayGameBoard();

  int row, column;
  file >> word >> row >> column >> word;
  game.placeRobot(row, column, word);
  game.DisplayGameBoard();
  game.listenTo(header == "INTERACTIVE_MAP" ? cin : file);
  game.play();
  return 0;
}
