#include <string>
void rabbit(std::string input, std::string output);
