#include "asserting_library.h"

#undef NDEBUG
#include <cassert>

int halfOfEven(int number)
{
    assert(number % 2 == 0);
    return number / 2;
}

int halfOfEvenWide(int number)
{
#ifdef _WIN32
    if (number % 2 != 0)
        _wassert(L"number % 2 == 0", L"asserting_library.cpp", __LINE__);
#endif
    return halfOfEven(number);
}
