// Lab 4
#include <iostream>

int main() {
  double f = 0;
  std::cout << "Degrees F? ";
  std::cin >> f;
  std::cout << (f - 32) * 5 / 9 << " C\n";
}
