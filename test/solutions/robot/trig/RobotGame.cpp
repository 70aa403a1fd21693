// the class is all in here, main includes it
#include <iostream>
#include <fstream>
#include <string>
#include <math.h>
using namespace std;

#define PI 3.14159265

class RobotGame
{
    char **m_pBoard;
    int n,m;
    int px,py;
    float theta;
    int g,d,allG,allD;

    public:
    ifstream *f;

    RobotGame(int rows,int columns)
    {
        n=rows; m=columns;
        px=0; py=0; theta=0;
        g=0; d=0;
        allG=0; allD=0;
        f=0;
        m_pBoard=new char*[n];
        for(int i=0;i<n;i++)
        {
            m_pBoard[i]=new char[m];
            for(int j=0;j<m;j++) m_pBoard[i][j]='_';
        }
    }
    ~RobotGame()
    {
        for(int i=0;i<n;i++) delete []m_pBoard[i];
        delete []m_pBoard;
    }
    string big(string s)
    {
        for(int i=0;i<(int)s.size();i++) if(s[i]>='a'&&s[i]<='z') s[i]=s[i]-'a'+'A';
        return s;
    }
    void loadRow(int row,char* pRowString)
    {
        for(int j=0;j<m;j++)
        {
            m_pBoard[row][j]=pRowString[j];
            allG+=pRowString[j]=='G';
            allD+=pRowString[j]=='D';
        }
    }
    void put(int x,int y,string s)
    {
        px=x; py=y;
        s=big(s);
        if(s=="NORTH") theta=0;
        if(s=="NORTH-EAST") theta=45;
        if(s=="EAST") theta=90;
        if(s=="SOUTH-EAST") theta=135;
        if(s=="SOUTH") theta=180;
        if(s=="SOUTH-WEST") theta=225;
        if(s=="WEST") theta=270;
        if(s=="NORTH-WEST") theta=315;
    }
    void DisplayGameBoard()
    {
        for(int i=0;i<n;i++)
        {
            for(int j=0;j<m;j++)
            {
                if(i==py&&j==px) cout<<'R';
                else cout<<m_pBoard[i][j];
            }
            cout<<endl;
        }
        cout<<"gold "<<g<<"/"<<allG<<" diamonds "<<d<<"/"<<allD<<endl;
    }
    int moveRobot(int spaces)
    {
        int vx=round(sin(theta*PI/180));
        int vy=-round(cos(theta*PI/180));
        if(spaces<0){vx=-vx; vy=-vy; spaces=-spaces;}
        int k=0;
        while(k<spaces)
        {
            if(px+vx<0||px+vx>=m) break;
            if(py+vy<0||py+vy>=n) break;
            px+=vx; py+=vy;
            k++;
        }
        return k;
    }
    void rotateRobot(float degrees)
    {
        if(fmod(degrees,45)==0) theta=fmod(theta+degrees,360);
        else cout<<"cant turn that much"<<endl;
    }
    void pickup()
    {
        if(m_pBoard[py][px]=='G'){g++; m_pBoard[py][px]='_';}
        if(m_pBoard[py][px]=='D'){d++; m_pBoard[py][px]='_';}
    }
    void play()
    {
        string c;
        int turn=1;
        while(*f>>c)
        {
            c=big(c);
            if(c=="QUIT") break;
            cout<<endl<<"turn "<<turn++<<": "<<c<<endl;
            if(c=="MOVE")
            {
                int a=0; *f>>a;
                if(moveRobot(a)<abs(a)) cout<<"error hit wall"<<endl;
            }
            else if(c=="ROTATE")
            {
                float b=0; *f>>b;
                rotateRobot(b);
            }
            else if(c=="PICKUP") pickup();
            else
            {
                cout<<"error bad command"<<endl;
                f->ignore(500,'\n');
            }
            DisplayGameBoard();
            if(g+d>0&&g==allG&&d==allD) break;
        }
        cout<<endl<<"done"<<endl;
        DisplayGameBoard();
        cout<<"gold picked up "<<g<<endl<<"gold left "<<allG-g<<endl;
        cout<<"diamonds picked up "<<d<<endl<<"diamonds left "<<allD-d<<endl;
    }
};
