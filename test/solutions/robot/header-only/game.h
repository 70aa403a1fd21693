#pragma once
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <cmath>

inline std::string toLower(std::string text)
{
  for (auto& letter : text)
    if (letter >= 'A' && letter <= 'Z') letter += 32;
  return text;
}

class RobotGame
{
public:
  RobotGame(int rows, int columns) : rows_(rows), columns_(columns)
  {
    m_pBoard = new char*[rows_];
    for (int i = 0; i != rows_; i++) m_pBoard[i] = new char[columns_]{};
  }

  ~RobotGame()
  {
    for (int i = rows_ - 1; i >= 0; i--) delete[] m_pBoard[i];
    delete[] m_pBoard;
  }

  void loadRow(int row, char* pRowString)
  {
    for (int j = 0; j != columns_; j++) {
      m_pBoard[row][j] = pRowString[j] == '_' ? '-' : pRowString[j];
      loose_[pRowString[j]]++;
    }
  }

  void setup(int row, int column, std::string heading, std::istream& source, bool ask)
  {
    row_ = row;
    column_ = column;
    for (int i = 0; i != 8; i++)
      if (compass_[i] == toLower(heading)) heading_ = i;
    source_ = &source;
    ask_ = ask;
  }

  void DisplayGameBoard() const
  {
    for (int i = 0; i != rows_; i++) {
      std::cout << "Row " << i << ": ";
      for (int j = 0; j != columns_; j++) {
        if (j > 0) std::cout << '|';
        if (i == row_ && j == column_) std::cout << 'X';
        else std::cout << m_pBoard[i][j];
      }
      std::cout << '\n';
    }
    std::cout << "Gold carried = " << carried_.at('G') << '\n'
              << "Diamonds carried = " << carried_.at('D') << '\n'
              << "Gold not found yet = " << loose_.at('G') << '\n'
              << "Diamonds not found yet = " << loose_.at('D') << "\n--------------------\n";
  }

  int moveRobot(int spaces)
  {
    if (spaces == 0) return 0;
    int way = spaces > 0 ? 1 : -1;
    int r = row_, c = column_;
    const std::string& name = compass_[heading_];
    if (name[0] == 'n') r -= way;
    if (name[0] == 's') r += way;
    if (name.find("east") != name.npos) c += way;
    if (name.find("west") != name.npos) c -= way;
    if (r == -1 || c == -1 || r == rows_ || c == columns_) return 0;
    row_ = r;
    column_ = c;
    return 1 + moveRobot(spaces - way);
  }

  void rotateRobot(float degrees)
  {
    if (std::remainder(degrees, 45.0f) != 0) {
      std::cerr << "Sorry, turns have to be a multiple of 45.\n";
      return;
    }
    for (float d = degrees; d > 0; d -= 45) heading_ = heading_ == 7 ? 0 : heading_ + 1;
    for (float d = degrees; d < 0; d += 45) heading_ = heading_ == 0 ? 7 : heading_ - 1;
    std::cout << "Turned to the " << compass_[heading_] << ".\n";
  }

  void pickup()
  {
    char thing = m_pBoard[row_][column_];
    if (thing == '-') { std::cout << "Just dirt here.\n"; return; }
    carried_[thing] += 1;
    loose_[thing] -= 1;
    m_pBoard[row_][column_] = '-';
    if (loose_['G'] == 0 && loose_['D'] == 0) over_ = true;
    DisplayGameBoard();
  }

  void play()
  {
    DisplayGameBoard();
    std::string entry;
    while (!over_) {
      if (ask_) std::cout << "What next? " << std::flush;
      if (!std::getline(*source_ >> std::ws, entry)) break;
      std::istringstream parts(toLower(entry));
      std::string verb;
      parts >> verb;
      if (verb == "pickup") pickup();
      else if (verb == "quit") over_ = true;
      else if (verb == "rotate") {
        float amount = 0;
        parts >> amount;
        rotateRobot(amount);
      }
      else if (verb == "move") {
        int distance = 0;
        parts >> distance;
        if (moveRobot(distance) < std::abs(distance)) std::cerr << "Error: the robot bumped into the boundary.\n";
        DisplayGameBoard();
      }
      else std::cerr << "Sorry, \"" << verb << "\" was not understood.\n";
    }
    std::cout << "The robot goes home with " << carried_['G'] << " gold and " << carried_['D']
              << " diamonds, leaving " << loose_['G'] << " gold and " << loose_['D'] << " diamonds.\n";
  }

private:
  char** m_pBoard;
  int rows_, columns_, row_ = 0, column_ = 0, heading_ = 0;
  bool ask_ = false;
  bool over_ = false;
  std::istream* source_ = nullptr;
  std::map<char, int> carried_{{'G', 0}, {'D', 0}}, loose_{{'G', 0}, {'D', 0}};
  std::string compass_[8] = {"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"};
};
