#include <iostream>
#include <fstream>
#include <sstream>
#include <vector>
#include <conio.h>
#include <math.h>
using namespace std;

vector<string> lines;   //whole file goes in here

string caps(string s){
	for(int i=0;i<s.length();i++) s[i]=toupper(s[i]);
	return s;
}

class RobotGame{
	private:
		char **m_pBoard;
		int R,C,gl,dl,gp,dp;
	public:
		int r,c,face;
		RobotGame(int rows,int columns){
			R=rows; C=columns;
			gl=0; dl=0; gp=0; dp=0; r=0; c=0; face=0;
			m_pBoard=new char*[R];
			for(int i=0;i<R;i++){
				m_pBoard[i]=new char[C];
				for(int j=0;j<C;j++) m_pBoard[i][j]='_';
			}
		}
		~RobotGame(){
			for(int i=0;i<R;i++) delete [] m_pBoard[i];
			delete [] m_pBoard;
		}
		void loadRow(int row,char* pRowString){
			for(int j=0;j<C;j++){
				m_pBoard[row][j]=pRowString[j];
				if(pRowString[j]=='G') gl++;
				if(pRowString[j]=='D') dl++;
			}
		}
		void DisplayGameBoard(){
			for(int i=0;i<R;i++){
				for(int j=0;j<C;j++){
					if(i==r&&j==c) cout<<'R';
					else cout<<m_pBoard[i][j];
				}
				cout<<"\n";
			}
			cout<<"gold picked="<<gp<<" gold left="<<gl<<" diamond picked="<<dp<<" diamond left="<<dl<<"\n\n";
		}
		int moveRobot(int spaces){
			int ok=0,s=1;
			if(spaces<0) s=-1;
			for(int k=1;k<=spaces*s;k++){
				int nr=r,nc=c;
				switch(face){
					case 0: nr-=s; break;
					case 1: nr-=s; nc+=s; break;
					case 2: nc+=s; break;
					case 3: nr+=s; nc+=s; break;
					case 4: nr+=s; break;
					case 5: nr+=s; nc-=s; break;
					case 6: nc-=s; break;
					case 7: nr-=s; nc-=s; break;
				}
				if(nr<0||nr>R-1||nc<0||nc>C-1) cout<<"ERROR step "<<k<<" is out of bounds\n";
				else{ r=nr; c=nc; ok++; }
			}
			return ok;
		}
		void rotateRobot(float degrees){
			if(degrees/45!=floor(degrees/45)){
				cout<<"ERROR bad angle\n";
				return;
			}
			face+=(int)(degrees/45);
			while(face>7) face-=8;
			while(face<0) face+=8;
		}
		void pickup(){
			if(m_pBoard[r][c]=='G'){ gp++; gl--; m_pBoard[r][c]='_'; }
			if(m_pBoard[r][c]=='D'){ dp++; dl--; m_pBoard[r][c]='_'; }
		}
		void play(){
			DisplayGameBoard();
			for(int i=R+2;i<lines.size();i++){
				cout<<"line "<<i+1<<": "<<lines[i]<<"\n";
				stringstream ss(caps(lines[i]));
				string w;
				ss>>w;
				if(w=="MOVE"){ int n=0; ss>>n; moveRobot(n); }
				else if(w=="ROTATE"){ float a=0; ss>>a; rotateRobot(a); }
				else if(w=="PICKUP") pickup();
				else if(w=="QUIT") break;
				else cout<<"ERROR not a command\n";
				DisplayGameBoard();
				if(gl==0&&dl==0&&gp+dp>0) break;
			}
			cout<<"FINAL RESULT\n";
			DisplayGameBoard();
		}
};

int main(int argc, char** argv) {
	if(argc<2){ cout<<"no file given\n"; return 0; }
	ifstream in(argv[1]);
	if(!in){ cout<<"file not found\n"; return 0; }
	string t,d;
	cout<<"----- contents of "<<argv[1]<<" -----\n";
	while(getline(in,t)){
		cout<<t<<"\n";
		if(t.find_first_not_of(" \t\r")!=string::npos) lines.push_back(t);
	}
	cout<<"----- end of file -----\n\n";
	if(lines.size()<3) return 0;
	int n;
	stringstream a(lines[0]),first(lines[1]);
	a>>t>>n;
	first>>t;
	RobotGame g(n,t.length());
	for(int i=0;i<n;i++){
		stringstream q(caps(lines[i+1]));
		q>>t;
		g.loadRow(i,(char*)t.c_str());
	}
	stringstream b(caps(lines[n+1]));
	b>>t>>g.r>>g.c>>d;
	string all[8]={"NORTH","NORTH-EAST","EAST","SOUTH-EAST","SOUTH","SOUTH-WEST","WEST","NORTH-WEST"};
	for(int i=0;i<8;i++) if(d==all[i]) g.face=i;
	g.play();
	getch();
	return 0;
}
