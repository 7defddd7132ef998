// Reads N, and prints each node as it is placed.
#include <cstdlib>
#include <iostream>
using namespace std;

int n, total = 0;
int x[32];  // row k's column is x[k]

void print(int k) {
    for (int i = 1; i <= k; i++)
        cout << x[i] << " ";
    cout << endl;
}

bool safe(int k, int c) {
    for (int i = 1; i < k; i++)
        if (x[i] == c || abs(x[i] - c) == k - i)
            return false;  // reject
    return true;
}

void solve(int k) {
    if (k > n) {
        total++;  // solution
        return;
    }
    for (int c = 1; c <= n; c++)
        if (safe(k, c)) {
            x[k] = c;  // place
            print(k);
            solve(k + 1);  // recurse
            x[k] = 0;  // backtrack
        }
}

int main() {
    cin >> n;
    solve(1);
    cout << total << " solutions" << endl;
}
