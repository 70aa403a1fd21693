//
//  main.cpp
//  Robot Story
//
#include <fstream>
#include "RobotGame.hpp"

int main(int argc, const char * argv[]) {
    if (argc < 2) { cout << "Please tell me which file to read.\n"; return 1; }
    ifstream story(argv[1]);
    string word, text;
    int rows, columns, row, column;
    if (!(story >> word >> rows >> columns >> text)) { cout << "I could not read that file.\n"; return 1; }
    RobotGame game(rows, (int)text.size());
    for (int i = 0; i < rows; i++) {
        if (i != 0) story >> text;
        for (char& letter : text) letter = toupper(letter);
        game.loadRow(i, &text[0]);
    }
    story >> word >> row >> column >> text;
    game.place(row, column, text);
    while (getline(story, text)) game.commands.push_back(text);
    game.play();
    return 0;
}
