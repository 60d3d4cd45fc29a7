/* Holds a file open as most programs do, so that others may only read it, until standard input ends. */
#include <stdio.h>
#include <windows.h>

int main(int argc, char** argv)
{
    if (argc != 2 ||
        CreateFileA(argv[1], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE)
        return 1;
    puts("held");
    fflush(stdout);
    while (getchar() != EOF) {
    }
    return 0;
}
