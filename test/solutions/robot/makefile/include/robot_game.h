#ifndef ROBOT_GAME_H_
#define ROBOT_GAME_H_
#include <istream>

struct Point { int row; int col; };

class RobotGame {
 public:
  RobotGame(int rows, int columns);
  virtual ~RobotGame();
  void loadRow(int row, char* pRowString);
  void DisplayGameBoard();
  int moveRobot(int spaces);
  void rotateRobot(float degrees);
  void play();
  void pickup();
  void init(Point where, const char* direction, std::istream* in);

 private:
  bool inside(Point p) const;
  char** m_pBoard;
  Point m_size, m_pos;
  int m_face, m_goldBag, m_gemBag, m_goldOut, m_gemOut;
  std::istream* m_in;
};
#endif
