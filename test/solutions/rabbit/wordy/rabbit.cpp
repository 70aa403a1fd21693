/*****************************************
 * Intro to programming class, project 6
 * All positions are kept 1 based like in the file.
 *****************************************/
#include "RABBIT.h"
#include <math.h>

#if 0
int stepNumber;
char *boardPointer;
#endif

// Purpose: what is at a position, X if it is outside
char lookAt(Board theBoard, int rowsUsed, int columnsUsed, int row, int column)
{
    if (row < 1 || row > rowsUsed) return 'X';
    if (column < 1 || column > columnsUsed) return 'X';
    return theBoard[row - 1][column - 1];
}

void putAt(Board theBoard, int row, int column, char symbol) { theBoard[row - 1][column - 1] = symbol; }

double distanceFormula(double x1, double y1, double x2, double y2) { return sqrt(pow(x2 - x1, 2.0) + pow(y2 - y1, 2.0)); }

// Purpose: add text to the end of the output file and show it so I can watch
void say(string fileName, string text)
{
    ofstream outputStream(fileName.c_str(), ios::app);
    outputStream << text;
    cout << text;
}

string loadTheBoard(string fileName, Board theBoard, int &rowsUsed, int &columnsUsed, int rabbitAt[], int holeAt[], int foxLocations[][2], int &numberOfFoxes)
{
    ifstream inputStream(fileName.c_str());
    string keyword;
    int row = 0, column = 0;
    inputStream >> keyword >> rowsUsed >> keyword >> columnsUsed;
    if (rowsUsed < 1 || rowsUsed > MAXIMUM_ROWS) return "Row or Column in input file was illegal.";
    if (columnsUsed < 1 || columnsUsed > MAXIMUM_COLUMNS) return "Row or Column in input file was illegal.";
    for (int r = 1; r <= MAXIMUM_ROWS; r++)
        for (int c = 1; c <= MAXIMUM_COLUMNS; c++)
            putAt(theBoard, r, c, '.');
    while (inputStream >> keyword >> row >> column)
    {
        char alreadyThere = lookAt(theBoard, rowsUsed, columnsUsed, row, column);
        if (keyword == "RABBIT" && alreadyThere == 'X') return "Rabbit was placed off of board during loading.";
        if (keyword == "RABBIT" && alreadyThere != '.') return "Board was not empty where rabbit was placed.";
        if (keyword == "HOLE" && alreadyThere == 'X') return "Hole was placed off of board during loading.";
        if (keyword == "HOLE" && alreadyThere != '.') return "Board was not empty where hole was placed.";
        if (alreadyThere != '.') { cout << "ERROR: skipping a " << keyword << endl; continue; }
        if (keyword == "RABBIT") { putAt(theBoard, row, column, 'R'); rabbitAt[0] = row; rabbitAt[1] = column; }
        if (keyword == "HOLE") { putAt(theBoard, row, column, 'o'); holeAt[0] = row; holeAt[1] = column; }
        if (keyword == "BUSH") putAt(theBoard, row, column, '*');
        if (keyword == "FOX" && numberOfFoxes < MAXIMUM_FOXES)
        {
            putAt(theBoard, row, column, 'F');
            foxLocations[numberOfFoxes][0] = row;
            foxLocations[numberOfFoxes][1] = column;
            numberOfFoxes += 1;
        }
    }
    if (rabbitAt[0] == 0) return "Rabbit was missing from input file.";
    if (holeAt[0] == 0) return "Hole was missing from input file.";
    if (numberOfFoxes == 0) return "No fox was in input file.";
    return "none";
}

void displayTheBoard(string fileName, Board theBoard, int rowsUsed, int columnsUsed, int stepNumber)
{
    string text = "Step: " + to_string(stepNumber) + "\n ";
    for (int c = 1; c <= columnsUsed; c++) text += " " + to_string(c);
    for (int r = 1; r <= rowsUsed; r++)
    {
        text += " \n" + to_string(r);
        for (int c = 1; c <= columnsUsed; c++) text = text + " " + theBoard[r - 1][c - 1];
    }
    say(fileName, text + "\n");
}

bool moveTheRabbit(Board theBoard, int rowsUsed, int columnsUsed, int rabbitAt[], int holeAt[])
{
    int r = rabbitAt[0], c = rabbitAt[1];
    int rowChoices[8] = { r - 1, r - 1, r, r + 1, r + 1, r + 1, r, r - 1 };
    int columnChoices[8] = { c, c + 1, c + 1, c + 1, c, c - 1, c - 1, c - 1 };
    double shortestSoFar = distanceFormula(r, c, holeAt[0], holeAt[1]);
    for (int i = 0; i < 8; i++)
    {
        char seen = lookAt(theBoard, rowsUsed, columnsUsed, rowChoices[i], columnChoices[i]);
        double toHole = distanceFormula(rowChoices[i], columnChoices[i], holeAt[0], holeAt[1]);
        if ((seen == '.' || seen == 'o') && toHole < shortestSoFar)
        {
            shortestSoFar = toHole;
            rabbitAt[0] = rowChoices[i];
            rabbitAt[1] = columnChoices[i];
        }
    }
    putAt(theBoard, r, c, '.');
    putAt(theBoard, rabbitAt[0], rabbitAt[1], shortestSoFar == 0 ? '#' : 'R');
    return shortestSoFar == 0;
}

bool moveTheFoxes(Board theBoard, int rowsUsed, int columnsUsed, int foxLocations[][2], int numberOfFoxes, int rabbitAt[])
{
    for (int which = 0; which < numberOfFoxes; which++)
    {
        int a = foxLocations[which][0], b = foxLocations[which][1];
        int rowOptions[8] = { a - 1, a - 1, a, a + 1, a + 1, a + 1, a, a - 1 };
        int columnOptions[8] = { b, b + 1, b + 1, b + 1, b, b - 1, b - 1, b - 1 };
        double bestSoFar = distanceFormula(a, b, rabbitAt[0], rabbitAt[1]);
        for (int k = 0; k < 8; k++)
        {
            char spot = lookAt(theBoard, rowsUsed, columnsUsed, rowOptions[k], columnOptions[k]);
            double toRabbit = distanceFormula(rowOptions[k], columnOptions[k], rabbitAt[0], rabbitAt[1]);
            if ((spot == '.' || spot == 'R') && toRabbit < bestSoFar)
            {
                bestSoFar = toRabbit;
                foxLocations[which][0] = rowOptions[k];
                foxLocations[which][1] = columnOptions[k];
            }
        }
        putAt(theBoard, a, b, '.');
        putAt(theBoard, foxLocations[which][0], foxLocations[which][1], bestSoFar == 0 ? '@' : 'F');
        if (bestSoFar == 0) return true;
    }
    return false;
}

void rabbit(string inputFileName, string outputFileName)
{
    ofstream eraser(outputFileName.c_str()); // empties the file
    eraser.close();
    Board theBoard;
    int foxLocations[MAXIMUM_FOXES][2];
    int rabbitAt[2] = { 0, 0 }, holeAt[2] = { 0, 0 };
    int rowsUsed = 0, columnsUsed = 0, numberOfFoxes = 0, stepNumber = 1;
    string errorMessage = loadTheBoard(inputFileName, theBoard, rowsUsed, columnsUsed, rabbitAt, holeAt, foxLocations, numberOfFoxes);
    if (errorMessage != "none") { say(outputFileName, "ERROR: " + errorMessage + "\n"); return; }

    bool rabbitEscaped = false;
    bool rabbitWasEaten = false;
    displayTheBoard(outputFileName, theBoard, rowsUsed, columnsUsed, stepNumber);
    while (rabbitEscaped == false && rabbitWasEaten == false)
    {
        rabbitEscaped = moveTheRabbit(theBoard, rowsUsed, columnsUsed, rabbitAt, holeAt);
        if (rabbitEscaped == false) rabbitWasEaten = moveTheFoxes(theBoard, rowsUsed, columnsUsed, foxLocations, numberOfFoxes, rabbitAt);
        displayTheBoard(outputFileName, theBoard, rowsUsed, columnsUsed, ++stepNumber);
    }
    if (rabbitEscaped == true) say(outputFileName, "Rabbit got away\n");
    else say(outputFileName, "Foxes got the rabbit\n");
}
