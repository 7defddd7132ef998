// Reads N, and prints each node as it is queued.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

void print(const vector<int>& x) {
    for (size_t i = 0; i < x.size(); i++)
        cout << x[i] << " ";
    cout << endl;
}

bool safe(const vector<int>& x, int c) {
    int k = x.size();
    for (int i = 0; i < k; i++)
        if (x[i] == c || abs(x[i] - c) == k - i)
            return false;  // reject
    return true;
}

int main() {
    int n, total = 0;
    cin >> n;
    queue<vector<int> > live;
    live.push(vector<int>());
    while (!live.empty()) {  // finished
        vector<int> x = live.front();
        live.pop();  // expand
        if ((int)x.size() == n) {
            total++;  // solution
            continue;
        }
        for (int c = 1; c <= n; c++)
            if (safe(x, c)) {
                vector<int> child = x;
                child.push_back(c);
                live.push(child);  // place
                print(child);
            }
    }
    cout << total << " solutions" << endl;
}
