// stdafx.h : precompiled header for this project
#pragma once

#include <stdio.h>
#include <tchar.h>
#include <Windows.h>
