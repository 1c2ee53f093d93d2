#include <stdio.h>

int main(void)
{
    puts("tickwise " TICKWISE_VERSION);
    return 0;
}
