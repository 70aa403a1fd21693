#ifndef PCH_H
#define PCH_H
#endif
