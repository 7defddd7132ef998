/* The benchmark's yardstick: a plain one-thread bitboard counter with mirror symmetry. */
#include <stdio.h>
#include <stdlib.h>

static unsigned long long count(unsigned all, unsigned columns, unsigned left, unsigned right) {
    if (columns == all) return 1;
    unsigned long long total = 0;
    for (unsigned safe = all & ~(columns | left | right); safe; safe &= safe - 1) {
        unsigned bit = safe & -safe;
        total += count(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    int n = atoi(argv[1]);
    unsigned long long total = 0;
    for (int column = 0; 2 * column < n; column++) {
        unsigned bit = 1u << column;
        int is_middle = 2 * column + 1 == n;
        total += (is_middle ? 1 : 2) * count((1u << n) - 1, bit, bit << 1, bit >> 1);
    }
    printf("%llu\n", total);
    return 0;
}
