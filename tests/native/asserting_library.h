#pragma once

// Stands in for Gumbo: a C library with its assertions on.
extern "C" {
int halfOfEven(int number);
// On Windows it fails as in a library that was compiled for Unicode.
int halfOfEvenWide(int number);
}
