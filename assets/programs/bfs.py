# Reads N, and prints each node as it is queued.
from collections import deque

n = int(input())
count = 0


def safe(x, c):
    k = len(x)
    for i in range(k):
        if x[i] == c or abs(x[i] - c) == k - i:
            return False  # reject
    return True


queue = deque([[]])
while queue:  # finished
    x = queue.popleft()  # expand
    if len(x) == n:
        count += 1  # solution
        continue
    for c in range(1, n + 1):
        if safe(x, c):
            child = [*x, c]
            queue.append(child)  # place
            print(child)
print(count, "solutions")
