// A program of one's own to patch: three lives, and five accidents.
#include <stdio.h>

int lives = 3;

void lose_life(void) {
    lives--;
}

int main(void) {
    for (int accident = 0; accident < 5 && lives > 0; accident++) {
        lose_life();
    }
    printf("Lives left: %d\n", lives);
    return 0;
}
