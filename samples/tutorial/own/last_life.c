// Keeps the last life, and says so.
#include <windows.h>

extern int lives;
void next_keep_last_life(void);

void keep_last_life(void) {
    DWORD written;
    if (lives > 1) {
        next_keep_last_life();
    } else {
        WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), "Saved!\n", 7, &written, NULL);
    }
}
