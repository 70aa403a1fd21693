#include <cstdlib>
#include <iostream>
#include <fstream>
#include <conio.h>
using namespace std;

ifstream fin;

class RobotGame{
      public:
             RobotGame(int rows, int columns);
             ~RobotGame();
             void loadRow(int row, char* pRowString);
             void DisplayGameBoard();
             int moveRobot(int spaces);
             void rotateRobot(float degrees);
             void play();
             void pickup();
      private:
             char **m_pBoard;
             int R, C, rr, rc, angle;
             int g, d;
             int left(char what);
};
RobotGame::RobotGame(int rows, int columns){
    R=rows; C=columns; rr=0; rc=0; angle=0;
    g=0; d=0;
    m_pBoard=new char*[R];
    for(int i=0;i<R;i++){
        m_pBoard[i]=new char[C];
        memset(m_pBoard[i],'_',C);
    }
}
RobotGame::~RobotGame(){
    for(int i=0;i<R;i++) delete [] m_pBoard[i];
    delete [] m_pBoard;
}
void RobotGame::loadRow(int row, char* pRowString){
    for(int i=0;i<C;i++) m_pBoard[row][i]=pRowString[i];
}
int RobotGame::left(char what){
    int n=0;
    for(int i=0;i<R;i++) for(int j=0;j<C;j++) if(m_pBoard[i][j]==what) n++;
    return n;
}
void RobotGame::DisplayGameBoard(){
    cout<<endl;
    for(int i=0;i<R;i++){
        for(int j=0;j<C;j++){
            if(i==rr&&j==rc) cout<<"R";
            else cout<<m_pBoard[i][j];
        }
        cout<<endl;
    }
    cout<<"gold left = "<<left('G')<<"  diamonds left = "<<left('D')<<"  gold collected = "<<g<<"  diamonds collected = "<<d<<endl;
}
int RobotGame::moveRobot(int spaces){
    int s=1, went=0;
    if(spaces<0) s=-1;
    for(int i=0;i<abs(spaces);i++){
        int a=rr, b=rc;
        if(angle==315||angle==0||angle==45) a-=s;
        if(angle==135||angle==180||angle==225) a+=s;
        if(angle==45||angle==90||angle==135) b+=s;
        if(angle==225||angle==270||angle==315) b-=s;
        if(a<0||b<0||a>R-1||b>C-1){ cout<<"ERROR robot cant leave the board"<<endl; break; }
        rr=a; rc=b; went++;
    }
    return went;
}
void RobotGame::rotateRobot(float degrees){
    int whole=(int)degrees;
    if(whole!=degrees||whole%45!=0){ cout<<"ERROR bad angle"<<endl; return; }
    angle=(angle+whole)%360;
    if(angle<0) angle+=360;
    cout<<"Rotated "<<whole<<" degrees"<<endl;
}
void RobotGame::pickup(){
    if(m_pBoard[rr][rc]=='G'){ g++; cout<<"Got gold!"<<endl; }
    else if(m_pBoard[rr][rc]=='D'){ d++; cout<<"Got a diamond!"<<endl; }
    else cout<<"Nothings to pickup."<<endl;
    m_pBoard[rr][rc]='_';
}
void RobotGame::play(){
    char w[200], rest[200];
    char names[8][12]={"NORTH","NORTHEAST","EAST","SOUTHEAST","SOUTH","SOUTHWEST","WEST","NORTHWEST"};
    fin>>w>>rr>>rc>>w;
    strupr(w);
    for(int i=0;i<8;i++) if(strcmp(w,names[i])==0) angle=i*45;
    while(fin>>w){
        DisplayGameBoard();
        fin.getline(rest,200);
        strupr(w);
        cout<<"Command is "<<w<<rest<<endl;
        if(strcmp(w,"MOVE")==0){ int k=moveRobot(atoi(rest)); cout<<"Moved "<<k<<" spaces"<<endl; }
        else if(strcmp(w,"ROTATE")==0) rotateRobot(atof(rest));
        else if(strcmp(w,"PICKUP")==0){
            pickup();
            if(left('G')+left('D')==0){ cout<<"You got everything!"<<endl; break; }
        }
        else if(strcmp(w,"QUIT")==0) break;
        else cout<<"ERROR unknown command"<<endl;
    }
    cout<<"You picked up "<<g<<" Gold and "<<d<<" Diamonds"<<endl<<"Thanks for playing"<<endl;
    DisplayGameBoard();
}
int main(int argc, char *argv[])
{
    if(argc<2){ cout<<"No file was given"<<endl; getch(); return EXIT_FAILURE; }
    fin.open(argv[1]);
    if(fin.fail()){ cout<<"File not found"<<endl; getch(); return EXIT_FAILURE; }
    char line[1100];
    int n,m;
    fin>>line>>n>>m;
    cout<<"Loading board..."<<endl;
    RobotGame game(n,m);
    for(int i=0;i<n;i++){ fin>>line; game.loadRow(i,strupr(line)); }
    game.play();
    system("PAUSE");
    return EXIT_SUCCESS;
}
