#include <fstream>

#include "RobotGame.h"
using namespace std;

int main(int argc, char* argv[]) {
  if (argc != 2) {
    cout << "Please name a board file." << endl;
    return 1;
  }
  cout << "Loading file " << argv[1] << endl << "Loading board..." << endl;
  ifstream file(argv[1]);
  string kind, text;
  int rows = 0, columns = 0, x = 0, y = 0;
  file >> kind >> rows >> columns;
  RobotGame game(rows, columns);
  for (int r = 0; r < rows; r++) {
    file >> text;
    game.loadRow(r, &text[0]);
  }
  game.DisplayGameBoard();
  file >> text >> x >> y >> text;
  game.place(x, y, text);
  game.DisplayGameBoard();
  if (kind == "INTERACTIVE_MAP") game.play();
  else game.play(file, false);
  return 0;
}
