#include <fstream>
#include "rabbit.h"

string readIn(string input, char map[50][50], int &high, int &wide) {
	ifstream file(input);
	string type, seen;
	int a, b;
	file >> type >> high >> type >> wide;
	if (high < 1 || wide < 1 || high > 50 || wide > 50) return "Row or Column in input file was illegal.";
	for (int i = 0; i < high; i++)
		for (int j = 0; j < wide; j++) map[i][j] = '.';
	while (file >> type >> a >> b) {
		if (a < 1 || b < 1 || a > high || b > wide) {
			if (type == "RABBIT") return "Rabbit was placed off of board during loading.";
			if (type == "HOLE") return "Hole was placed off of board during loading.";
		} else if (map[a-1][b-1] != '.') {
			if (type == "RABBIT") return "Board was not empty where rabbit was placed.";
			if (type == "HOLE") return "Board was not empty where hole was placed.";
		} else {
			map[a-1][b-1] = type == "HOLE" ? 'o' : type == "BUSH" ? '*' : type[0];
			seen += type[0];
		}
	}
	if (seen.find('R') == string::npos) return "Rabbit was missing from input file.";
	if (seen.find('H') == string::npos) return "Hole was missing from input file.";
	if (seen.find('F') == string::npos) return "No fox was in input file.";
	return "";
}

void printOut(ofstream &file, char map[50][50], int high, int wide) {
	file << "Step: 1\n";
	for (int j = 0; j < wide; j++) file << ' ' << j + 1;
	for (int i = 0; i < high; i++) {
		file << '\n' << i + 1;
		for (int j = 0; j < wide; j++) file << ' ' << map[i][j];
	}
	file << '\n';
}

void rabbit(string input, string output) {
	char map[50][50];
	int high = 0, wide = 0;
	ofstream file(output);
	string err = readIn(input, map, high, wide);
	if (err != "") file << "ERROR: " << err << '\n';
	else printOut(file, map, high, wide);
	// while (rabbit is on the board) { ??? }
}
