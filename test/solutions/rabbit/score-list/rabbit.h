#ifndef RABBIT_H
#define RABBIT_H
#include <iostream>
#include <fstream>
#include <string>
#include <math.h>
using namespace std;
#define MAX 50
void rabbit(string input, string output);
bool loadBoard(ifstream& fin, ofstream& fout, char b[MAX][MAX], int fox[25][2], int v[]);
void moveRabbit(char b[MAX][MAX], int v[]);
void moveFoxes(char b[MAX][MAX], int fox[25][2], int v[]);
void displayBoard(ofstream& fout, char b[MAX][MAX], int v[]);
//what is in each slot of v
const int NR=0, NC=1, RR=2, RC=3, HR=4, HC=5, NF=6, STEP=7;
#endif
