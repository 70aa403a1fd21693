#include "../include/robot_game.h"
#include <strings.h>
#include <cmath>
#include <cstring>
#include <iomanip>
#include <iostream>
#include <sstream>
using std::cout;
using std::endl;

static const char* kWords[] = {"east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast"};
static const char* kArrow[] = {"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
static const Point kDelta[] = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

RobotGame::RobotGame(int rows, int columns)
    : m_size{rows, columns}, m_pos{0, 0}, m_face(0), m_goldBag(0), m_gemBag(0), m_goldOut(0), m_gemOut(0), m_in(nullptr) {
  // one big block, and the rows point into it
  m_pBoard = new char*[rows];
  m_pBoard[0] = new char[rows * columns];
  std::memset(m_pBoard[0], '_', rows * columns);
  for (int i = 1; i < rows; ++i) m_pBoard[i] = m_pBoard[0] + i * columns;
}

RobotGame::~RobotGame() {
  delete[] m_pBoard[0];
  delete[] m_pBoard;
}

void RobotGame::loadRow(int row, char* pRowString) {
  for (int j = 0; j < m_size.col; ++j) {
    m_pBoard[row][j] = pRowString[j];
    if (pRowString[j] == 'G') ++m_goldOut;
    else if (pRowString[j] == 'D') ++m_gemOut;
  }
}

void RobotGame::init(Point where, const char* direction, std::istream* in) {
  m_pos = where;
  m_in = in;
  for (int i = 0; i < 8; ++i)
    if (strcasecmp(direction, kWords[i]) == 0) m_face = i;
}

bool RobotGame::inside(Point p) const {
  return p.row >= 0 && p.col >= 0 && p.row < m_size.row && p.col < m_size.col;
}

void RobotGame::DisplayGameBoard() {
  std::string bar;
  for (int j = 0; j < m_size.col * 2 + 1; ++j) bar += "─";
  cout << "┌" << bar << "┐" << endl;
  for (int i = 0; i < m_size.row; ++i) {
    cout << "│ ";
    for (int j = 0; j < m_size.col; ++j) {
      if (i == m_pos.row && j == m_pos.col) cout << kArrow[m_face];
      else if (m_pBoard[i][j] == '_') cout << "·";
      else cout << m_pBoard[i][j];
      cout << ' ';
    }
    cout << "│ " << i << endl;
  }
  cout << "└" << bar << "┘" << endl;
  cout << "Collected [G: " << m_goldBag << ", D: " << m_gemBag << "]  Remaining [G: " << m_goldOut << ", D: " << m_gemOut << "]" << endl;
}

int RobotGame::moveRobot(int spaces) {
  const Point step = kDelta[spaces >= 0 ? m_face : (m_face + 4) % 8];
  int taken = 0;
  for (; taken < std::abs(spaces); ++taken) {
    Point next = {m_pos.row + step.row, m_pos.col + step.col};
    if (!inside(next)) break;
    m_pos = next;
  }
  return taken;
}

void RobotGame::rotateRobot(float degrees) {
  if (std::fmod(degrees, 45.f) != 0.f) {
    std::cerr << "[warning] angle must divide by 45" << endl;
    return;
  }
  m_face = (m_face + static_cast<int>(degrees / 45.f) % 8 + 8) % 8;
}

void RobotGame::pickup() {
  char* cell = &m_pBoard[m_pos.row][m_pos.col];
  if (*cell == 'G') { ++m_goldBag; --m_goldOut; }
  if (*cell == 'D') { ++m_gemBag; --m_gemOut; }
  *cell = '_';
}

void RobotGame::play() {
  DisplayGameBoard();
  for (std::string line; cout << (m_in == &std::cin ? "robot> " : "") && std::getline(*m_in, line);) {
    std::istringstream tokens(line);
    std::string op;
    double number = 0;
    if (!(tokens >> op)) continue;
    tokens >> number;
    if (!strcasecmp(op.c_str(), "quit")) break;
    if (!strcasecmp(op.c_str(), "move")) {
      int shortBy = std::abs(static_cast<int>(number)) - moveRobot(number);
      if (shortBy > 0) std::cerr << "[error] blocked by the border, " << shortBy << " short" << endl;
    } else if (!strcasecmp(op.c_str(), "rotate")) {
      rotateRobot(number);
    } else if (!strcasecmp(op.c_str(), "pickup")) {
      pickup();
      if (!m_goldOut && !m_gemOut) break;
    } else {
      std::cerr << "[error] unsupported command: " << line << endl;
    }
    DisplayGameBoard();
  }
  cout << endl << "~~ Summary ~~" << endl;
  DisplayGameBoard();
}
