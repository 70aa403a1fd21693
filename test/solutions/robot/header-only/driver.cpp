#include <fstream>
#include "game.h"

int main(int argc, char* argv[])
{
  if (argc <= 1) { std::cerr << "Which file? Put its name after the program's.\n"; return 2; }
  std::ifstream level{argv[1]};
  if (!level) { std::cerr << "No luck opening that file.\n"; return 2; }
  std::string header, token;
  int first = 0, second = 0;
  level >> header >> first >> second;
  RobotGame robot(first, second);
  for (int i = 0; i < first && level >> token; i++) robot.loadRow(i, &token.front());
  level >> token >> first >> second >> token;
  if (toLower(header) == "interactive_map") robot.setup(first, second, token, std::cin, true);
  else robot.setup(first, second, token, level, false);
  robot.play();
}
