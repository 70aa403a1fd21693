#ifndef PCH_H
#define PCH_H
// add headers that you want to pre-compile here
#endif
